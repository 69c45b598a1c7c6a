package org.ledgerdemain.application.store;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Copies of the live store. Whatever the database, each is a data folder of its own with an H2 file in it, named after
 * the time at which it was taken.
 */
public final class Backups implements AutoCloseable {
    /** A backup, and its folder on the service's machine. */
    public record Backup(Instant takenAt, String folder) {}

    private static final Logger LOG = LoggerFactory.getLogger(Backups.class);
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final String NAME_SHAPE = "\\d{8}T\\d{6}\\.\\d{3}Z";
    private static final String UNFINISHED = "unfinished";
    private static final Duration DAY = Duration.ofDays(1);
    /** A laptop that serves one evening a week still gets a backup each time. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMinutes(10);

    private static final RefusalType FAILED =
            RefusalType.of(RefusalType.Kind.UNAVAILABLE, "backup-failed", "The backup failed");

    private final Database database;
    private final Path folder;
    private final Clock clock;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    private @Nullable Future<?> daily;

    public Backups(Database database, Path folder, Clock clock) {
        this.database = database;
        this.folder = folder.toAbsolutePath();
        this.clock = clock;
    }

    public static Path folderIn(Path data) {
        return data.resolve("backups");
    }

    /** Fills an empty database. The backup stays as it is: one of an older version is migrated in a copy. */
    public static void restore(Path backup, Supplier<Database> into) {
        restore(backup, into, Schema.CURRENT);
    }

    static void restore(Path backup, Supplier<Database> into, Schema schema) {
        Path file = H2.existingFileIn(backup);
        try {
            Path scratch = Files.createTempDirectory("ledgerdemain");
            try {
                Files.copy(file, scratch.resolve(file.getFileName()));
                try (Database kept = Database.open(H2.urlIn(scratch), schema, (old, itsSchema) -> {});
                        Database fresh = into.get()) {
                    Relocation.copy(kept, fresh);
                }
            } finally {
                delete(scratch);
            }
        } catch (IOException e) {
            throw new CannotOpen(
                    "The backup cannot be copied to the temporary folder. Check its rights and the free space.");
        }
    }

    /** Oldest first. */
    public List<Backup> all() {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Arrays::stream)
                .filter(name -> name.matches(NAME_SHAPE))
                .sorted()
                .flatMap(name -> named(name).stream())
                .toList();
    }

    /** Commands go on meanwhile. It gets its name only once it is whole, and only then is the oldest dropped. */
    public Backup take() {
        return take(Schema.CURRENT);
    }

    synchronized Backup take(Schema schema) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Path unfinished = folder.resolve(UNFINISHED);
        try {
            delete(unfinished);
            try (Database copy = Database.at(H2.urlIn(unfinished), unfinished, schema)) {
                Relocation.copy(database, copy);
            }
            Path whole = Files.move(unfinished, folder.resolve(NAME.format(now)), StandardCopyOption.ATOMIC_MOVE);
            var taken = new Backup(now, whole.toString());
            makeRoomFor(taken);
            return taken;
        } catch (IOException | CannotOpen e) {
            throw FAILED.because("The backup cannot be written to {}. Check its rights and the free space.", folder)
                    .raise();
        }
    }

    public void takeDaily() {
        Runnable look = () -> takeIfDue(fault -> LOG.error("The daily backup failed, and is tried again", fault));
        daily = timer.scheduleWithFixedDelay(
                look, BETWEEN_LOOKS.toMillis(), BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS);
    }

    void takeIfDue(Consumer<RuntimeException> onFault) {
        Instant now = clock.instant();
        Instant yesterday = now.minus(DAY);
        try {
            if (database.peers().leads()
                    && all().stream()
                            .noneMatch(backup -> backup.takenAt().isAfter(yesterday)
                                    && !backup.takenAt().isAfter(now))) {
                take();
            }
        } catch (RuntimeException e) {
            // A clean stop closes the store under a backup, and the next start takes it again.
            if (!timer.isShutdown()) {
                onFault.accept(e);
            }
        }
    }

    /** Does not interrupt one that is under way, since that would close H2's store. */
    @Override
    public void close() {
        if (daily != null) {
            daily.cancel(false);
        }
        timer.shutdown();
    }

    private Optional<Backup> named(String name) {
        try {
            return Optional.of(new Backup(
                    NAME.parse(name, Instant::from), folder.resolve(name).toString()));
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }

    /** One that is dated far ahead was taken before this one, at a time that is not known, so it counts as oldest. */
    private void makeRoomFor(Backup taken) throws IOException {
        Predicate<Backup> misdated =
                backup -> backup.takenAt().isAfter(taken.takenAt().plus(DAY));
        List<Backup> others = all().stream()
                .filter(backup -> !backup.equals(taken))
                .sorted(Comparator.comparing(backup -> !misdated.test(backup)))
                .toList();
        if (others.stream().anyMatch(misdated)) {
            LOG.warn(
                    "Backups in {} are dated in the future, and are the first to be dropped. Check the machine's clock.",
                    folder);
        }
        for (Backup old : others.subList(0, Math.max(0, others.size() + 1 - Limits.BACKUPS))) {
            delete(Path.of(old.folder()));
        }
    }

    private static void delete(Path backup) throws IOException {
        for (File file : requireNonNullElse(backup.toFile().listFiles(), new File[0])) {
            Files.delete(file.toPath());
        }
        Files.deleteIfExists(backup);
    }
}
