package org.ledgerdemain.web.connections;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;

/**
 * Marks every reply as the service's own, so that a page can tell it from a proxy's. It is no filter, since Micronaut
 * answers a request that it cannot parse without running those.
 */
final class ServiceHeader extends ChannelOutboundHandlerAdapter {
    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        // All connections share one "100 Continue".
        if (message instanceof HttpResponse reply && reply.status().codeClass() != HttpStatusClass.INFORMATIONAL) {
            reply.headers().set("Ledgerdemain", "1");
        }
        super.write(context, message, promise);
    }
}
