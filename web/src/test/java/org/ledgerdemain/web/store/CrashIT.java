package org.ledgerdemain.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;

/** Kills the packaged service at random moments under load. {@code -Dkills=N} and {@code -Dseed=N} make a longer run, or repeat one. */
@Tag("slow")
class CrashIT {
    private static final int KILLS = Integer.getInteger("kills", 5);
    private static final long SEED = Long.getLong("seed", System.nanoTime());

    @TempDir
    Path data;

    @Test
    void onH2() throws InterruptedException {
        survive(RunningJar.serve(data));
    }

    @Test
    void onPostgres() throws InterruptedException {
        survive(RunningJar.serve(data, "--database", PostgresServer.shared().newDatabase()));
    }

    private static void survive(RunningJar jar) throws InterruptedException {
        System.out.println("Crashes with -Dseed=" + SEED);
        var random = new Random(SEED);
        var heads = new HashMap<String, String>();
        long acknowledged = 0;
        try (jar) {
            for (int kill = 1; kill <= KILLS; kill++) {
                if (kill % 20 == 10) {
                    swell(jar.owner(), "filler-" + kill);
                }
                var load = new Load(jar.owner(), "round-" + kill);
                load.begin();
                Thread.sleep(random.nextInt(1_000));
                jar.kill();
                load.awaitEnd();
                jar.restart();
                heads.put(load.campaign, check(load, jar.owner()));
                acknowledged += load.acknowledged.size();
                if (kill % 5 == 0) {
                    // This one falls in the clean shutdown, which on H2 compacts the file.
                    jar.killWhileStopping(Duration.ofMillis(random.nextInt(400)));
                    jar.restart();
                }
            }
            heads.forEach((campaign, head) ->
                    assertThat(soundHead(jar.owner(), campaign)).isEqualTo(head));
        }
        System.out.println(KILLS + " kills under load lost none of " + acknowledged + " acknowledged commands.");
    }

    /** So many flushes that H2's file is being compacted during the rounds that follow. */
    private static void swell(Client owner, String campaign) {
        owner.startCampaign(campaign, TestCampaign.GOBLINS);
        owner.play(campaign, "{type: 'PassTurns'}\n".repeat(2_000));
    }

    private static String check(Load load, Client owner) {
        var campaign = new TestCampaign(load.campaign, owner);
        List<JsonNode> stored = campaign.get("/export")
                .expect(200)
                .text()
                .lines()
                .skip(1)
                .map(Reply::parse)
                .toList();
        load.acknowledged.values().forEach(reply -> {
            assertThat(stored)
                    .as("the entries after a crash")
                    .hasSizeGreaterThanOrEqualTo(reply.path("entry").asInt());
            assertThat(stored.get(reply.path("entry").asInt() - 1).path("hash")).isEqualTo(reply.path("hash"));
        });

        load.acknowledged.forEach((sent, reply) -> assertThat(campaign.with("Idempotency-Key", sent.key())
                        .command(sent.command())
                        .expect(201)
                        .json())
                .isEqualTo(reply));
        assertThat(campaign.newest()).isEqualTo(stored.size());
        load.unanswered.forEach(sent -> campaign.with("Idempotency-Key", sent.key())
                .command(sent.command())
                .expect(201));
        assertThat(campaign.newest())
                .as("each command once")
                .isEqualTo(3 + load.acknowledged.size() + load.unanswered.size());

        String imported = Reply.parse(load.export.lines().findFirst().orElseThrow())
                .path("head")
                .asText();
        load.imports.forEach((copy, answered) -> {
            if (answered || owner.get(Client.path(copy)).status() != 404) {
                assertThat(soundHead(owner, copy)).isEqualTo(imported);
            }
        });
        return soundHead(owner, load.campaign);
    }

    /** Sound means that the chain verifies and that the read models equal a replay. */
    private static String soundHead(Client owner, String campaign) {
        Reply check = owner.get(Client.path(campaign) + "/verify").expect(200);
        assertThat(check.at("/sound").asBoolean()).as(check.text()).isTrue();
        return check.at("/head").asText();
    }
}
