package org.ledgerdemain.web.subscribers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.projections.delivery.channels.HttpSender;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.web.support.Receiver;

/** The way out, against loopback servers of this test's own. */
class HttpSenderTest {
    private static final Duration PATIENT = Duration.ofMinutes(1);

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "localhost"})
    void aPrivateAddressIsRefusedOnConnectingUnlessTheOperatorAllowsIt(String host) throws IOException {
        try (var receiver = new Receiver();
                var guarded = new HttpSender(false, PATIENT);
                var open = new HttpSender(true, PATIENT)) {
            String url = receiver.url("/").replace("127.0.0.1", host);

            assertThat(post(guarded, url))
                    .isInstanceOfSatisfying(
                            Result.Failed.class,
                            failed -> assertThat(failed.why()).contains("--allow-private-webhooks"));
            assertThat(receiver.requests).isEmpty();
            assertThat(post(open, url)).isEqualTo(Result.DELIVERED);
            assertThat(receiver.requests).hasSize(1);
        }
    }

    @Test
    void aReceiverThatNeverAnswersIsGivenUpOn() throws IOException {
        try (var mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var sender = new HttpSender(true, Duration.ofMillis(300))) {
            assertThat(post(sender, "http://127.0.0.1:" + mute.getLocalPort()))
                    .isEqualTo(Result.failed("No answer came in time."));
        }
    }

    @Test
    void anEndlessAnswerIsCutOff() throws Exception {
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var sender = new HttpSender(true, Duration.ofMinutes(10))) {
            CompletableFuture<Result> result =
                    CompletableFuture.supplyAsync(() -> post(sender, "http://127.0.0.1:" + server.getLocalPort()));
            try (Socket socket = server.accept()) {
                socket.getOutputStream()
                        .write(("HTTP/1.1 200 OK\r\nContent-Length: 999999999\r\n\r\n" + "x".repeat(20_000))
                                .getBytes(UTF_8));

                assertThat(result).succeedsWithin(PATIENT).isEqualTo(Result.DELIVERED);
            }
        }
    }

    private static Result post(HttpSender sender, String url) {
        return sender.post(URI.create(url), Map.of(), "{}", heard -> Result.DELIVERED);
    }
}
