package org.ledgerdemain.web.connections;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;

/**
 * Keeps a connection open while the service works on its request. Micronaut closes any that is silent for its idle
 * timeout, and to verify or rebuild a long campaign can take longer than that.
 */
final class IdleExemption extends ChannelDuplexHandler {
    private boolean unanswered;
    private boolean received;

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        unanswered |= message instanceof HttpRequest;
        received = message instanceof LastHttpContent;
        context.fireChannelRead(message);
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        if (message instanceof HttpResponse head && head.status().codeClass() != HttpStatusClass.INFORMATIONAL) {
            unanswered = false;
        }
        super.write(context, message, promise);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (!(event instanceof IdleStateEvent && unanswered && received)) {
            context.fireUserEventTriggered(event);
        }
    }
}
