package org.ledgerdemain.web.connections;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;

/** Counts what one connection is handed among the {@link UnsentReplies}, until the socket has taken it. */
final class ReplyMeter extends ChannelOutboundHandlerAdapter {
    /** A download is made as it is read, from a batch of entries or rows that it holds meanwhile. */
    private static final long DOWNLOAD_BYTES = 4 * 1024 * 1024;

    private final UnsentReplies unsent;
    private boolean downloading;
    private int writes;
    private long batch;

    ReplyMeter(UnsentReplies unsent) {
        this.unsent = unsent;
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        if (message instanceof HttpResponse head) {
            downloading = HttpUtil.isTransferEncodingChunked(head)
                    && head.headers().contains(HttpHeaderNames.CONTENT_DISPOSITION);
        }
        ChannelPromise sent = promise;
        if (message instanceof HttpContent piece && piece.content().isReadable()) {
            sent = promise.unvoid();
            count(context.channel(), piece.content().readableBytes(), sent);
        }
        super.write(context, message, sent);
    }

    private void count(Channel channel, long bytes, ChannelPromise sent) {
        if (writes++ == 0 && downloading) {
            batch = DOWNLOAD_BYTES;
            unsent.add(channel, batch);
        }
        unsent.add(channel, bytes);
        sent.addListener(done -> {
            unsent.remove(channel, bytes);
            if (--writes == 0) {
                unsent.remove(channel, batch);
                batch = 0;
            }
        });
    }
}
