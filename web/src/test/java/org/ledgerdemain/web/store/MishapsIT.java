package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;

@Tag("slow")
class MishapsIT {
    private static final String TREASURE = "{type: 'ReceiveMoney', caster: 'ilsa', amount: 5}";

    @TempDir
    Path data;

    /** A limit on the size of the process's files makes every write fail, as a full disk does. */
    @Test
    void aFullDiskAcknowledgesNothingAndTheServiceRecoversWhenThereIsRoom() throws InterruptedException {
        String prlimit = Programs.require("prlimit").toString();
        try (RunningJar jar = RunningJar.serve(data)) {
            TestCampaign campaign = begin(jar).with("Idempotency-Key", "while-full");
            Consumer<String> limit = bytes -> assertThat(Programs.run(
                                    Map.of(),
                                    List.of(prlimit, "--pid", String.valueOf(jar.pid()), "--fsize=" + bytes + ":"))
                            .code())
                    .isZero();

            limit.accept("0");
            campaign.command(TREASURE).problem(503, "store-unavailable");
            awaitHealth(jar, 503);
            limit.accept("unlimited");
            awaitHealth(jar, 200);

            assertThat(campaign.command(TREASURE).expect(201).at("/entry").asInt())
                    .isEqualTo(3);
            jar.restart();
            assertThat(new TestCampaign("marsh", jar.owner()).purseOf("ilsa")).isEqualTo(5);
        }
    }

    @Test
    void aBackupOfTheLiveStoreIsRestoredWithItsKeys(@TempDir Path elsewhere) {
        String backup;
        String viewersKey;
        try (RunningJar jar = RunningJar.serve(data)) {
            TestCampaign campaign = begin(jar);
            campaign.play(TREASURE);
            viewersKey = jar.owner().issueKey("marsh", "viewer");
            backup = jar.owner()
                    .post("/api/v1/backups", "")
                    .expect(201)
                    .at("/folder")
                    .asText();
            campaign.play(TREASURE);
        }

        assertThat(RunningJar.run("restore", backup, "--data", data.toString()).err())
                .contains("already holds a ledger")
                .hasLineCount(1);
        assertThat(RunningJar.run("restore", backup, "--data", elsewhere.toString())
                        .code())
                .isZero();

        try (RunningJar restored = RunningJar.serve(elsewhere)) {
            assertThat(new TestCampaign("marsh", restored.owner().withKey(viewersKey)).purseOf("ilsa"))
                    .isEqualTo(5);
        }
    }

    private static TestCampaign begin(RunningJar jar) {
        jar.owner().startCampaign("marsh", TestCampaign.GOBLINS);
        jar.owner().play("marsh", "{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 1}");
        return new TestCampaign("marsh", jar.owner());
    }

    private static void awaitHealth(RunningJar jar, int status) throws InterruptedException {
        for (int tries = 0; jar.owner().get("/health").status() != status; tries++) {
            assertThat(tries).as("tries until /health says %d", status).isLessThan(100);
            Thread.sleep(200);
        }
    }
}
