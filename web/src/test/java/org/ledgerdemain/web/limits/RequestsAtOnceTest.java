package org.ledgerdemain.web.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.ledgerdemain.domain.Limits.REQUESTS_OF_A_KEY;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

@Tag("slow")
class RequestsAtOnceTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final TestCampaign owner = TestCampaign.withIlsa();
    private final TestCampaign gm = owner.as("gm");
    private final String commands = gm.path() + "/commands";

    @Test
    void aKeyThatIsAtItsLimitIsToldToWaitAndHoldsUpNoOtherKey() throws IOException {
        try (var held = new Held()) {
            overfill(held, gm.client(), commands);
            Reply refused = gm.command("{type: 'BeginDay'}");
            assertThat(refused.problem(429, "too-many-requests")).contains("One key may have 64 requests");
            assertThat(refused.header("Retry-After")).isEqualTo("1");
            assertThat(gm.client().get("/c/" + gm.id()).expect(429).text()).contains("64 requests");
            assertThat(owner.newest()).isEqualTo(3);
            assertThat(held.finish()).containsOnlyOnce(429);
        }
        assertEveryPlaceIsFree();
    }

    @Test
    void strangersAreCountedByAddressAndHoldUpNoKey() throws IOException {
        Client stranger = TestService.shared().stranger();
        try (var held = new Held()) {
            overfill(held, stranger, "/sign-in");
            assertThat(stranger.get("/api/v1/events").problem(429, "too-many-requests"))
                    .contains("address");
            gm.get("").expect(200);
        }
        await().atMost(PATIENCE).until(() -> stranger.get("/health").status() == 200);
    }

    @Test
    void clientsThatHangUpLeaveTheirPlaces() throws IOException {
        try (var held = new Held()) {
            overfill(held, gm.client(), commands);
        }
        for (int i = 0; i < REQUESTS_OF_A_KEY; i++) {
            try (var held = new Held()) {
                held.posts(gm.client(), i % 2 == 0 ? commands : gm.path() + "/rebuild", 1);
            }
        }
        await().atMost(PATIENCE).untilAsserted(this::assertEveryPlaceIsFree);
    }

    @Test
    void openStreamsTakeNoPlace() throws IOException {
        try (var streams = new Held()) {
            for (int i = 0; i <= REQUESTS_OF_A_KEY; i++) {
                assertThat(streams.stream(gm.client(), gm.path() + "/stream")).isEqualTo(200);
            }
            assertEveryPlaceIsFree();
        }
    }

    @Test
    void asManyClientsAsThereArePlacesAreNeverRefusedWhileEachWaitsForItsReply() throws Exception {
        Callable<Reply> request = () -> gm.get("");
        ExecutorService clients = Executors.newFixedThreadPool(REQUESTS_OF_A_KEY);
        try {
            List<Callable<Reply>> requests =
                    Stream.generate(() -> request).limit(4L * REQUESTS_OF_A_KEY).toList();
            for (Future<Reply> reply : clients.invokeAll(requests)) {
                reply.get().expect(200);
            }
        } finally {
            clients.shutdown();
        }
    }

    @Test
    void aLargeBodyGivesUpItsTurnWhetherItIsTakenOrRefused() {
        String padding = " ".repeat(Limits.SMALL_BODY_BYTES);
        gm.client().post(commands, padding + "{").expect(400);
        gm.client().post(commands, padding + "{\"type\": \"BeginDay\"}").expect(201);
        gm.client().post(commands, padding + "{}").expect(400);
    }

    /** Sends one more than fits, and waits for its refusal. */
    private static void overfill(Held held, Client client, String path) throws IOException {
        held.posts(client, path, REQUESTS_OF_A_KEY + 1);
        await().atMost(PATIENCE).until(() -> held.answered() > 0);
    }

    private void assertEveryPlaceIsFree() throws IOException {
        try (var held = new Held()) {
            overfill(held, gm.client(), commands);
            assertThat(held.finish()).containsOnly(400, 429).containsOnlyOnce(429);
        }
    }

    @Test
    void requestsThatAreSentAheadOnOneConnectionAreAllAnsweredInOrder() throws IOException {
        TestCampaign played = TestCampaign.withIlsa();
        URI base = URI.create(played.client().base());
        String head = " HTTP/1.1\r\nHost: ledger\r\nAuthorization: Bearer " + TestService.OWNER_KEY + "\r\n";
        String body = "{\"type\": \"BeginDay\"}";
        String post =
                "POST " + played.path() + "/commands" + head + "Content-Length: " + body.length() + "\r\n\r\n" + body;
        int count = Limits.REQUESTS_OF_A_KEY * 2;

        try (var socket = new Socket(base.getHost(), base.getPort())) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream()
                    .write((post.repeat(count) + "GET /health" + head + "Connection: close\r\n\r\n").getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence(IntStream.range(4, 4 + count)
                            .mapToObj(entry -> "{\"entry\":" + entry + ",")
                            .toList())
                    .endsWith("{\"status\":\"UP\"}");
        }
    }
}
