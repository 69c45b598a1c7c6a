package org.ledgerdemain.projections.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.projections.Service;

class ProjectionRunnerTest {
    /** The test holds each campaign's lock in turn, so work that was begun on the second could never end. */
    @Test
    void aStopBeginsNoneOfTheWorkThatIsQueued() {
        try (Service service = Service.inMemory(Games.installed())) {
            CampaignId underWay = service.start(GoblinsAndGreatswords.ID).id();
            CampaignId queued = service.start(GoblinsAndGreatswords.ID).id();
            var runner = new ProjectionRunner(service.database, service.ledger);
            var stop = new Thread(runner::close);

            service.database.runExclusively(queued.readModelLock(), () -> {
                service.database.runExclusively(underWay.readModelLock(), () -> {
                    List.of(underWay, queued).forEach(runner::schedule);
                    long holder = Thread.currentThread().getId();
                    await().during(Duration.ofMillis(200)).until(() -> isWaitedFor(holder));
                    stop.start();
                    await().until(() -> stop.getState() == Thread.State.TIMED_WAITING);
                });
                await().untilAsserted(() -> assertThat(stop.isAlive()).isFalse());
            });
        }
    }

    private static boolean isWaitedFor(long holder) {
        return Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false))
                .anyMatch(thread -> thread.getLockOwnerId() == holder);
    }
}
