package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.StreamReader;
import org.ledgerdemain.web.support.TestCampaign;

/** An installation moves from H2 to PostgreSQL, where two processes serve it until one is killed. */
@Tag("slow")
class TwoProcessesIT {
    private static final String TREASURE = "{type: 'ReceiveMoney', caster: 'ilsa', amount: 5}";

    @TempDir
    Path data;

    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void eachShowsAndStreamsTheOthersWritesAndOneTakesOverTheSubscribers() throws IOException, InterruptedException {
        String database = PostgresServer.shared().newDatabase();
        try (var receiver = new Receiver()) {
            String viewersKey = playOnH2(receiver);
            assertThat(RunningJar.run("move", "--data", data.toString(), "--to", database)
                            .code())
                    .isZero();
            assertThat(RunningJar.run("move", "--data", data.toString(), "--to", database)
                            .err())
                    .contains("already holds a ledger")
                    .hasLineCount(1);

            try (RunningJar first = serve(database)) {
                first.owner().play("marsh", TREASURE);
                awaitEntries(receiver, 1);
                try (RunningJar second = serve(database);
                        var stream = new StreamReader(
                                second.owner().withKey(viewersKey), Client.path("marsh") + "/stream")) {
                    first.owner().play("marsh", TREASURE);
                    assertThat(new TestCampaign("marsh", second.owner()).purseOf("ilsa"))
                            .isEqualTo(10);
                    assertThat(stream.nextId()).isEqualTo("4");

                    second.owner().play("marsh", TREASURE);
                    awaitEntries(receiver, 3);
                    assertThat(receiver.requests)
                            .as("sent by one process alone")
                            .hasSize(3);

                    first.kill();
                    second.owner().play("marsh", TREASURE);
                    awaitEntries(receiver, 4);
                    assertThat(receiver.each("/sequence")).isSorted();
                }
            }
        }
    }

    private String playOnH2(Receiver receiver) {
        try (RunningJar jar = RunningJar.serve(data, "--allow-private-webhooks")) {
            var campaign = new TestCampaign("marsh", jar.owner());
            campaign.client().startCampaign("marsh", TestCampaign.GOBLINS);
            campaign.play("{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 1}");
            campaign.post("/webhooks", "{url: '%s'}".formatted(receiver.url("/hook")))
                    .expect(201);
            return campaign.client().issueKey("marsh", "viewer");
        }
    }

    private RunningJar serve(String database) {
        return RunningJar.serve(data, "--database", database, "--allow-private-webhooks");
    }

    private static void awaitEntries(Receiver receiver, int count) throws InterruptedException {
        while (Set.copyOf(receiver.each("/id")).size() < count) {
            Thread.sleep(25);
        }
    }
}
