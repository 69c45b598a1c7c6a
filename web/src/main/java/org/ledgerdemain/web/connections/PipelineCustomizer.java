package org.ledgerdemain.web.connections;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.netty.channel.ChannelPipelineCustomizer;
import io.micronaut.http.server.netty.NettyServerCustomizer;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;

/** Puts the handlers of this package between Netty's HTTP codec and Micronaut, on each connection. */
@Singleton
final class PipelineCustomizer implements BeanCreatedEventListener<NettyServerCustomizer.Registry> {
    private final UnsentReplies unsent =
            new UnsentReplies(Runtime.getRuntime().maxMemory() / 100 * Limits.UNSENT_HEAP_PERCENT);

    @Override
    public NettyServerCustomizer.Registry onCreated(BeanCreatedEvent<NettyServerCustomizer.Registry> event) {
        event.getBean().register(new ForChannel(null));
        return event.getBean();
    }

    private final class ForChannel implements NettyServerCustomizer {
        private final @Nullable Channel channel;

        ForChannel(@Nullable Channel channel) {
            this.channel = channel;
        }

        @Override
        public NettyServerCustomizer specializeForChannel(Channel narrower, ChannelRole role) {
            return new ForChannel(narrower);
        }

        @Override
        public void onStreamPipelineBuilt() {
            ChannelPipeline pipeline = requireNonNull(channel).pipeline();
            for (ChannelHandler handler : handlers()) {
                pipeline.addBefore(ChannelPipelineCustomizer.HANDLER_MICRONAUT_INBOUND, null, handler);
            }
        }
    }

    private List<ChannelHandler> handlers() {
        return List.of(new ServiceHeader(), new ReplyMeter(unsent), new PipeliningLimiter(), new IdleExemption());
    }
}
