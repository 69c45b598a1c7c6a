package org.ledgerdemain.application.store;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.axonframework.common.jdbc.JdbcException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationState;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The open database: its connections, its schema, and the flush that makes a commit last. */
public final class Database implements AutoCloseable {
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final Engine engine;
    private final Jdbi jdbi;
    private final LoadingCache<String, Object> monitors =
            Caffeine.newBuilder().weakValues().build(name -> new Object());

    private volatile long lastHeartbeat = System.nanoTime() - 2 * HEARTBEAT.toNanos();

    private Database(Engine engine) {
        this.engine = engine;
        this.jdbi = Jdbi.create(engine.connections());
    }

    /** H2, in a file in this folder. */
    public static Database inFolder(Path folder) {
        String file = folder.toAbsolutePath().resolve("ledger").toString();
        if (file.contains(";")) {
            throw new CannotOpen(
                    "The data folder's path holds a semicolon, which H2 cannot take. Choose another with --data.");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new CannotOpen("The data folder " + folder + " cannot be made. Choose another with --data.");
        }
        return at("jdbc:h2:file:" + file);
    }

    /** The same, where a mistyped path must not make an empty ledger. */
    public static Database existingIn(Path folder) {
        if (!Files.exists(folder.resolve("ledger.mv.db"))) {
            throw new CannotOpen("There is no ledger in " + folder + ". Check the path.");
        }
        return inFolder(folder);
    }

    public static Database at(String jdbcUrl) {
        if (!jdbcUrl.matches("(?s)jdbc:(h2|postgresql):.*")) {
            throw new CannotOpen("The database must be given as a jdbc:postgresql: or a jdbc:h2: URL.");
        }
        var database = new Database(jdbcUrl.startsWith("jdbc:h2:") ? new H2(jdbcUrl) : new Postgres(jdbcUrl));
        try {
            database.migrate();
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    /** Returns once everything that was committed before the call is on disk. */
    public void flush() {
        engine.flush();
    }

    /** Call it before a read. What it returns makes sure that all which was read is on disk, and did not vanish with a failed write. */
    public Runnable flushForReading() {
        int openings = engine.openings();
        return () -> {
            flush();
            if (engine.openings() != openings) {
                throw new JdbcException("The read is void", new SQLException("The store was opened anew meanwhile"));
            }
        };
    }

    /** Changes an ordinary table, and returns once the change is on disk. */
    public <T> T write(Function<Handle, T> change) {
        T result = jdbi.inTransaction(change::apply);
        flush();
        return result;
    }

    /** No other thread, of this process or another, does work of this name meanwhile. The work takes no lock of another name. */
    public <T> T exclusively(String name, Supplier<T> work) {
        Object monitor = monitors.get(name);
        if (Thread.holdsLock(monitor)) {
            return work.get();
        }
        synchronized (monitor) {
            return engine.exclusively(name, work);
        }
    }

    public void runExclusively(String name, Runnable work) {
        exclusively(name, () -> {
            work.run();
            return true;
        });
    }

    /** Throws unless the database takes a write. One that it took within the last second counts, so that asking often costs nothing. */
    public void requireWritable() {
        long now = System.nanoTime();
        if (now - lastHeartbeat > HEARTBEAT.toNanos()) {
            write(sql -> sql.execute("UPDATE heartbeat SET beats = beats + 1"));
            lastHeartbeat = now;
        }
    }

    public Peers peers() {
        return engine.peers();
    }

    DataSource connections() {
        return engine.connections();
    }

    private void migrate() {
        try {
            Flyway flyway = Flyway.configure()
                    .dataSource(engine.connections())
                    .placeholders(Map.of("bytes", engine.bytesType()))
                    .load();
            if (Arrays.stream(flyway.info().all())
                    .anyMatch(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS)) {
                throw new CannotOpen(
                        "A newer version of Ledgerdemain wrote this data. It is untouched; run that version.");
            }
            flyway.migrate();
        } catch (FlywayException e) {
            throw new CannotOpen(
                    "The ledger's tables cannot be set up. It needs a database of its own, in which it may create tables. "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
        flush();
    }

    @Override
    public void close() {
        engine.close();
    }
}
