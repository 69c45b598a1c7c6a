package org.ledgerdemain.application.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Limits;

class BackupsTest {
    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");

    @TempDir
    Path folder;

    @Test
    void oneIsDueEachDayAndTheOldestMakesRoom() throws IOException {
        try (Database live = Database.at("jdbc:h2:mem:" + UUID.randomUUID())) {
            for (int day = 1; day <= Limits.BACKUPS; day++) {
                Files.createDirectory(folder.resolve("202912%02dT120000.000Z".formatted(day)));
            }
            Files.writeString(
                    Files.createDirectory(folder.resolve("unfinished")).resolve("ledger.mv.db"),
                    "cut short by a crash");

            List<Backups.Backup> first = lookAt(live, NOON);
            assertThat(first).hasSize(Limits.BACKUPS);
            assertThat(first.get(0).takenAt()).isEqualTo("2029-12-02T12:00:00Z");
            assertThat(first.get(Limits.BACKUPS - 1).takenAt()).isEqualTo(NOON);

            assertThat(lookAt(live, NOON.plus(Duration.ofHours(23)))).isEqualTo(first);
            assertThat(lookAt(live, NOON.plus(Duration.ofHours(24))).get(0).takenAt())
                    .isEqualTo("2029-12-03T12:00:00Z");
        }
    }

    @Test
    void oneThatIsDatedInTheFutureDoesNotStopTheDailyOne() throws IOException {
        Files.createDirectory(folder.resolve("20400101T120000.000Z"));
        try (Database live = Database.at("jdbc:h2:mem:" + UUID.randomUUID())) {
            assertThat(lookAt(live, NOON)).extracting(Backups.Backup::takenAt).contains(NOON);
            assertThat(lookAt(live, NOON.plusSeconds(600))).hasSize(2);
        }
    }

    /** Ten years ahead, and a few hours. */
    @ParameterizedTest
    @ValueSource(strings = {"204001%02dT120000.000Z", "20300101T15%02d00.000Z"})
    void aNewOneIsNeverTheOneThatIsDropped(String future) throws IOException {
        for (int n = 1; n <= Limits.BACKUPS; n++) {
            Files.createDirectory(folder.resolve(future.formatted(n)));
        }
        try (Database live = Database.at("jdbc:h2:mem:" + UUID.randomUUID());
                var backups = new Backups(live, folder, Clock.fixed(NOON, ZoneOffset.UTC))) {
            Backups.Backup taken = backups.take();

            assertThat(backups.all()).hasSize(Limits.BACKUPS).contains(taken);
        }
    }

    @Test
    void thoseThatAreDatedInTheFutureMakeRoomFirst() throws IOException {
        for (int day = 1; day <= Limits.BACKUPS; day++) {
            Files.createDirectory(folder.resolve("204001%02dT120000.000Z".formatted(day)));
        }
        Instant tomorrow = NOON.plus(Duration.ofDays(1));
        try (Database live = Database.at("jdbc:h2:mem:" + UUID.randomUUID())) {
            lookAt(live, NOON);

            assertThat(lookAt(live, tomorrow))
                    .extracting(Backups.Backup::takenAt)
                    .hasSize(Limits.BACKUPS)
                    .contains(NOON, tomorrow);
        }
    }

    @Test
    void aFolderWhoseNameIsNoDateIsLeftAlone() throws IOException {
        Path stray = Files.createDirectory(folder.resolve("20301399T120000.000Z"));
        try (Database live = Database.at("jdbc:h2:mem:" + UUID.randomUUID())) {
            assertThat(lookAt(live, NOON)).hasSize(1);
            assertThat(stray).exists();
        }
    }

    @Test
    void aStoreThatClosesUnderABackupIsAFaultUnlessTheServiceIsStopping() {
        Database live = Database.at("jdbc:h2:mem:" + UUID.randomUUID());
        var backups = new Backups(live, folder, Clock.fixed(NOON, ZoneOffset.UTC));
        var faults = new ArrayList<RuntimeException>();
        live.close();

        backups.takeIfDue(faults::add);
        assertThat(faults).hasSize(1);

        backups.close();
        backups.takeIfDue(faults::add);
        assertThat(faults).hasSize(1);
        assertThat(backups.all()).isEmpty();
    }

    private List<Backups.Backup> lookAt(Database live, Instant now) {
        try (var backups = new Backups(live, folder, Clock.fixed(now, ZoneOffset.UTC))) {
            backups.takeIfDue(Assertions::fail);
            return backups.all();
        }
    }
}
