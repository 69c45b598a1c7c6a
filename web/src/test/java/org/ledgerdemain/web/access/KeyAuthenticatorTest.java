package org.ledgerdemain.web.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

/** It has a service of its own, since the guesses would slow every other test's new keys. */
class KeyAuthenticatorTest {
    private static final String PATH = "/api/v1/campaigns";

    @Test
    void guessesAreSlowedAndThenTurnedAwayWhileKnownKeysGoOn() {
        try (TestService service = TestService.start()) {
            service.owner().get(PATH).expect(200);
            IntStream.range(0, Limits.BAD_KEYS)
                    .forEach(n ->
                            service.stranger().withKey("guess-" + n).get(PATH).expect(401));

            long begun = System.nanoTime();
            service.stranger().withKey("one-too-many").get(PATH).expect(401);
            assertThat(Duration.ofNanos(System.nanoTime() - begun)).isGreaterThan(Duration.ofMillis(900));

            List<CompletableFuture<Reply>> flood = IntStream.range(0, 15)
                    .mapToObj(n -> CompletableFuture.supplyAsync(
                            () -> service.stranger().withKey("flood-" + n).get(PATH), task -> new Thread(task).start()))
                    .toList();
            service.owner().get(PATH).expect(200);
            assertThat(flood).map(CompletableFuture::join).anySatisfy(reply -> reply.problem(429, "too-many-bad-keys"));
        }
    }
}
