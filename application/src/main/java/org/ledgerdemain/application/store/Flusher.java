package org.ledgerdemain.application.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.axonframework.common.jdbc.JdbcException;
import org.axonframework.common.jdbc.JdbcUtils;
import org.h2.api.ErrorCode;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** In H2 a commit is not yet on disk. One flush serves everyone who was waiting when it began. */
final class Flusher implements AutoCloseable {
    private final String url;
    private final WriteLock lock;
    private final boolean hasFile;
    private final AtomicLong asked = new AtomicLong();
    /** Its own, so that a flush never waits for the pool. */
    private @Nullable Connection connection;

    private long served;
    private boolean closed;
    private volatile int openings;

    Flusher(String url, WriteLock lock) {
        this.url = url;
        this.lock = lock;
        try {
            this.hasFile = storeOf(connected()).getFileStore() != null;
        } catch (SQLException e) {
            throw new CannotOpen(
                    e.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1
                            ? "The data folder is in use by another Ledgerdemain. Stop that one, or choose another folder with --data."
                            : "The database cannot be opened: "
                                    + String.valueOf(e.getMessage())
                                            .lines()
                                            .findFirst()
                                            .orElse(""));
        }
    }

    /** Goes up whenever the store may have been opened anew. */
    int openings() {
        return openings;
    }

    void flush() {
        long ticket = asked.incrementAndGet();
        synchronized (this) {
            if (served >= ticket) {
                return;
            }
            long covered = asked.get();
            flushAfter(store -> true);
            served = covered;
        }
    }

    /** No flush and no change runs beside the work, which says whether it needs one. */
    synchronized void flushAfter(Predicate<MVStore> work) {
        try (Statement statement = connected().createStatement()) {
            MVStore store = storeOf(connected());
            Runnable release = lock.acquire(WriteLock.sessionOf(connected()));
            try {
                if (!work.test(store)) {
                    return;
                }
                statement.execute("CHECKPOINT");
            } finally {
                release.run();
            }
            // The next changes need not wait for the disk.
            store.sync();
        } catch (SQLException | MVStoreException e) {
            disconnect();
            throw new JdbcException("The flush failed", e);
        }
    }

    /** False for a database in memory. */
    boolean hasFile() {
        return hasFile;
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }

    private Connection connected() throws SQLException {
        if (closed) {
            throw new SQLException("The database is closed");
        }
        if (connection != null && connection.isClosed()) {
            disconnect();
        }
        if (connection == null) {
            connection = DriverManager.getConnection(url);
            // 0 stops the background writer, which a flush could overtake, and waits for it. -1 then keeps each commit
            // from writing by itself.
            storeOf(connection).setAutoCommitDelay(0);
            storeOf(connection).setAutoCommitDelay(-1);
        }
        return connection;
    }

    private static MVStore storeOf(Connection connection) throws SQLException {
        return WriteLock.sessionOf(connection).getDatabase().getStore().getMvStore();
    }

    synchronized void disconnect() {
        openings++;
        JdbcUtils.closeQuietly(connection);
        connection = null;
    }
}
