package org.ledgerdemain.web.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** The packaged service in a heap that is too small for all that it is asked to hold. Java is given no flag but the size. */
@Tag("slow")
class MemoryIT {
    private static final String IMPORT = "/api/v1/campaigns/import?campaign=";
    private static String export;

    @TempDir
    Path data;

    @BeforeAll
    static void play() {
        export = LongNotes.played(1_000).get("/export").text();
    }

    @Test
    void campaignsOfLongNotesTakeTurnsInMemory() {
        try (RunningJar jar = serve("-Xmx112m")) {
            List<String> ids =
                    IntStream.range(0, 20).mapToObj(n -> "notes-" + n).toList();
            ids.forEach(id -> jar.owner().post(IMPORT + id, export).expect(201));

            ids.parallelStream().forEach(id -> jar.owner().play(id, LongNotes.COMMAND));

            assertThat(new TestCampaign(ids.get(0), jar.owner()).purseOf("ilsa"))
                    .isEqualTo(4_001);
        }
    }

    /** Netty's buffers lie outside the heap, and may take as much again. */
    @ParameterizedTest
    @CsvSource({"/entries?limit=1000, 1, 40", "/entries?limit=1000, 40, 1", "/export, 1, 40"})
    void readersWhoTakeNothingLeaveRoomForOthers(String route, int requestsEach, int connections) throws IOException {
        try (RunningJar jar = serve("-Xmx128m");
                var held = new Held()) {
            jar.owner().post(IMPORT + "notes", export).expect(201);
            var campaign = new TestCampaign("notes", jar.owner());
            String whole = campaign.get(route).expect(200).text();
            Client viewer = campaign.as("viewer").client();

            for (int n = 0; n < connections; n++) {
                assertThat(held.gets(viewer, campaign.path() + route, requestsEach))
                        .isEqualTo(200);
            }

            assertThat(campaign.get(route).expect(200).text().length()).isEqualTo(whole.length());
            assertThat(jar.stop().err()).doesNotContain("MemoryError");
        }
    }

    /** The densest body takes many times its size while it is read. */
    @Test
    void whenTheHeapRunsOutItExitsAndLosesNothing() {
        String dense = "{\"a\": [" + "{},".repeat(Limits.BODY_BYTES / 3 - 9) + "0]}";
        try (RunningJar jar = serve("-Xmx56m")) {
            jar.owner().startCampaign("last", TestCampaign.GOBLINS);

            assertExits(jar, () -> jar.owner().post(Client.path("last") + "/commands", dense));

            jar.restart();
            jar.owner().get(Client.path("last")).expect(200);
        }
    }

    @Test
    void whenTheBuffersRunOutItExits() {
        try (RunningJar jar = serve("-XX:MaxDirectMemorySize=3m")) {
            assertExits(jar, () -> {
                jar.owner().post(IMPORT + "notes", export);
                jar.owner().get(Client.path("notes") + "/entries?limit=1000");
            });
        }
    }

    private static void assertExits(RunningJar jar, ThrowingCallable tooMuch) {
        assertThat(catchThrowable(tooMuch)).isInstanceOf(UncheckedIOException.class);
        Exit exit = jar.awaitExit();
        assertThat(exit.code()).isEqualTo(3);
        assertThat(exit.err()).contains("ran out of memory");
    }

    private RunningJar serve(String limit) {
        return RunningJar.start(
                Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY),
                limit,
                "serve",
                "--port",
                "0",
                "--data",
                data.toString());
    }
}
