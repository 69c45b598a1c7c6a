package org.ledgerdemain.web.connections;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Holds a request back until the reply before it on its connection is sent. Micronaut would work on all that a client
 * sends ahead, and keep their replies where {@link ReplyMeter} does not see them.
 */
final class PipeliningLimiter extends ChannelDuplexHandler {
    private final Queue<Object> held = new ArrayDeque<>();
    private boolean answering;

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        held.add(message);
        passOn(context);
    }

    /** Nothing more is read while a request is held, so no more than one read's worth is. */
    @Override
    public void read(ChannelHandlerContext context) {
        if (held.isEmpty()) {
            context.read();
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        boolean interim =
                message instanceof HttpResponse head && head.status().codeClass() == HttpStatusClass.INFORMATIONAL;
        if (!(message instanceof LastHttpContent) || interim) {
            super.write(context, message, promise);
            return;
        }
        // In a task of its own, since Micronaut is still inside its write.
        super.write(
                context,
                message,
                promise.unvoid().addListener(sent -> context.executor().execute(() -> answered(context))));
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        held.forEach(ReferenceCountUtil::release);
        held.clear();
    }

    private void answered(ChannelHandlerContext context) {
        answering = false;
        if (!held.isEmpty() && context.channel().isActive()) {
            passOn(context);
            // This has Micronaut ask to read again.
            context.fireChannelReadComplete();
        }
    }

    private void passOn(ChannelHandlerContext context) {
        while (!held.isEmpty() && !(answering && held.peek() instanceof HttpRequest)) {
            Object message = held.remove();
            answering |= message instanceof HttpRequest;
            context.fireChannelRead(message);
        }
    }
}
