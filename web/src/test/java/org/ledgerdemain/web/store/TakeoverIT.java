package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.Relay;

/** A process's machine vanishes, so PostgreSQL is never told that its connections have ended. */
@Tag("slow")
class TakeoverIT {
    private final String url = PostgresServer.shared().newDatabase();

    @Test
    void anotherProcessTakesTheLeadAndTheFirstHasLetGoByThen() throws IOException {
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        try (var relay = new Relay(port);
                Database first = Database.at(url.replace(":" + port, ":" + relay.port()));
                Database second = Database.at(url)) {
            first.peers().listen(news -> {}, () -> {});
            await().atMost(Duration.ofMinutes(1)).until(first.peers()::leads);
            var bothLed = new CompletableFuture<Boolean>();
            second.peers().listen(news -> {}, () -> {
                if (second.peers().leads()) {
                    bothLed.complete(first.peers().leads());
                }
            });

            relay.cut();

            // News goes on meanwhile, and must not pass for a sign of life of the one that it is sent to.
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                second.peers().tell("news");
                return bothLed.isDone();
            });
            assertThat(bothLed).isCompletedWithValue(false);
        }
    }

    /** A relay's own machine answers TCP's probes, so this asks what the server has set on the socket. */
    @Test
    void theServerProbesEveryConnectionThatCouldHoldALock() {
        try (Database database = Database.at(url)) {
            int seconds = database.jdbi()
                    .withHandle(sql -> sql.select("""
                    SELECT current_setting('tcp_keepalives_idle')::int
                        + current_setting('tcp_keepalives_interval')::int * current_setting('tcp_keepalives_count')::int
                    """).mapTo(int.class).one());

            assertThat(seconds).isBetween(1, Limits.TAKEOVER_SECONDS);
        }
    }
}
