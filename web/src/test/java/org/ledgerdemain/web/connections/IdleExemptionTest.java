package org.ledgerdemain.web.connections;

import static io.netty.handler.codec.http.HttpVersion.HTTP_1_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultHttpRequest;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;
import org.junit.jupiter.api.Test;

class IdleExemptionTest {
    /** The last handler closes an idle connection, as Micronaut's does. */
    private final EmbeddedChannel connection =
            new EmbeddedChannel(new IdleExemption(), new ChannelInboundHandlerAdapter() {
                @Override
                public void userEventTriggered(ChannelHandlerContext context, Object event) {
                    connection.close().syncUninterruptibly();
                }
            });

    @Test
    void aClientThatWaitsForItsReplyKeepsItsConnection() {
        beginRequest();
        beginReply(HttpResponseStatus.CONTINUE);
        endRequest();

        assertThat(outlastsSilence()).isTrue();
    }

    @Test
    void aClientThatSendsNothingLosesIt() {
        assertThat(outlastsSilence()).isFalse();
    }

    @Test
    void aClientThatStopsInTheMiddleOfALaterRequestLosesIt() {
        beginRequest();
        endRequest();
        beginReply(HttpResponseStatus.OK);
        beginRequest();

        assertThat(outlastsSilence()).isFalse();
    }

    @Test
    void aClientThatWasAnsweredBeforeItsRequestEndedLosesIt() {
        beginRequest();
        beginReply(HttpResponseStatus.FORBIDDEN);
        endRequest();

        assertThat(outlastsSilence()).isFalse();
    }

    private void beginRequest() {
        connection.writeInbound(new DefaultHttpRequest(HTTP_1_1, HttpMethod.POST, "/"));
    }

    private void endRequest() {
        connection.writeInbound(LastHttpContent.EMPTY_LAST_CONTENT);
    }

    private void beginReply(HttpResponseStatus status) {
        connection.writeOutbound(new DefaultHttpResponse(HTTP_1_1, status));
    }

    private boolean outlastsSilence() {
        connection.pipeline().fireUserEventTriggered(IdleStateEvent.FIRST_ALL_IDLE_STATE_EVENT);
        return connection.isOpen();
    }
}
