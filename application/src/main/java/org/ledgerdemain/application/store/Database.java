package org.ledgerdemain.application.store;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.axonframework.common.jdbc.JdbcException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** The open database: its connections, its schema, and the flush that makes a commit last. */
public final class Database implements AutoCloseable {
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final Engine engine;
    private final Transactions transactions;
    private final Jdbi jdbi;
    private final Timing flushes = new Timing();
    private final LoadingCache<String, Object> monitors =
            Caffeine.newBuilder().weakValues().build(name -> new Object());

    private volatile long lastHeartbeat = System.nanoTime() - 2 * HEARTBEAT.toNanos();

    private Database(Engine engine) {
        this.engine = engine;
        this.transactions = new Transactions(engine.connections());
        this.jdbi = Jdbi.create(transactions::boundOrFree);
        // A failure would otherwise quote its values, and a webhook's secret is one.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    /** H2, in a file in this folder. */
    public static Database inFolder(Path folder) {
        return at(H2.urlIn(folder), folder);
    }

    /** The same, where a mistyped path must not make an empty ledger. */
    public static Database existingIn(Path folder) {
        H2.existingFileIn(folder);
        return inFolder(folder);
    }

    /** For a database that is new, or whose tables are already those of this version. */
    public static Database at(String jdbcUrl) {
        return open(jdbcUrl, Schema.CURRENT, (old, schema) -> {
            throw new CannotOpen(
                    "The database holds the ledger of an older version. Serve it once, or give an empty one.");
        });
    }

    /** The tables of an older version are backed up into the data folder, and then migrated. */
    public static Database at(String jdbcUrl, Path data) {
        return at(jdbcUrl, data, Schema.CURRENT);
    }

    static Database at(String jdbcUrl, Path data, Schema schema) {
        return open(jdbcUrl, schema, (old, itsSchema) -> {
            try (var backups = new Backups(old, Backups.folderIn(data), Clock.systemUTC())) {
                backups.take(itsSchema);
            }
        });
    }

    static Database open(String jdbcUrl, Schema schema, BiConsumer<Database, Schema> beforeMigration) {
        if (!jdbcUrl.matches("(?s)jdbc:(h2|postgresql):.*")) {
            throw new CannotOpen("The database must be given as a jdbc:postgresql: or a jdbc:h2: URL.");
        }
        var database = new Database(jdbcUrl.startsWith("jdbc:h2:") ? new H2(jdbcUrl) : new Postgres(jdbcUrl));
        try {
            schema.establish(database.engine, older -> beforeMigration.accept(database, older));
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
        flushes.time(engine::flush);
    }

    /** How long callers have waited for {@link #flush}. On PostgreSQL that waiting is part of each commit instead. */
    public Timing flushes() {
        return flushes;
    }

    /** Call it before a read. What it returns makes sure that all which was read is on disk, and did not vanish with a failed write. */
    public Runnable flushForReading() {
        int openings = engine.openings();
        return () -> {
            flush();
            if (engine.openings() != openings) {
                throw new JdbcException(
                        "What was not yet on disk may be gone",
                        new SQLException("The store was opened anew meanwhile"));
            }
        };
    }

    /** Changes an ordinary table, and returns once the change is on disk. */
    public <T> T write(Function<Handle, T> change) {
        return durably(() -> jdbi.inTransaction(change::apply));
    }

    /** Returns once what the work has committed is on disk. It throws if another's failed write may have taken that with it. */
    public <T> T durably(Supplier<T> work) {
        Runnable flush = flushForReading();
        T result = work.get();
        flush.run();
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

    public boolean isReadOnly() {
        return jdbi.withHandle(
                sql -> sql.select(engine.readOnlyQuery()).mapTo(boolean.class).one());
    }

    public Peers peers() {
        return engine.peers();
    }

    /** Axon's transactions. What is done through {@link #jdbi} during one is part of it. */
    public Transactions transactions() {
        return transactions;
    }

    @Override
    public void close() {
        engine.close();
    }
}
