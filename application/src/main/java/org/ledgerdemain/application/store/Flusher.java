package org.ledgerdemain.application.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.axonframework.common.jdbc.JdbcException;
import org.axonframework.common.jdbc.JdbcUtils;
import org.h2.api.ErrorCode;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** In H2 a commit is not yet on disk. One flush serves everyone who was waiting when it began. */
final class Flusher implements AutoCloseable {
    private static final int FLUSHES_BETWEEN_TIDYING = 256;
    private static final int TIDIED_BYTES = 2 * 1024 * 1024;
    private static final int TIDY_PERCENT = 70;

    private final String url;
    private final AtomicLong asked = new AtomicLong();
    /** Its own, so that a flush never waits for the pool. */
    private @Nullable Connection connection;

    private long served;
    private long flushes;
    private boolean closed;
    private volatile int openings;

    Flusher(String url) {
        this.url = url;
        try {
            connected();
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
            try (Statement statement = connected().createStatement()) {
                if (++flushes % FLUSHES_BETWEEN_TIDYING == 0) {
                    // Each flush writes a chunk, and one live page keeps a whole chunk in the file. This moves such
                    // pages out.
                    storeOf(connected()).compact(TIDY_PERCENT, TIDIED_BYTES);
                }
                statement.execute("CHECKPOINT SYNC");
            } catch (SQLException | MVStoreException e) {
                disconnect();
                throw new JdbcException("The flush failed", e);
            }
            served = covered;
        }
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
        if (connection == null || connection.isClosed()) {
            connection = DriverManager.getConnection(url);
            // 0 stops the background writer, which a flush could overtake, and waits for it. -1 then keeps each commit
            // from writing by itself.
            storeOf(connection).setAutoCommitDelay(0);
            storeOf(connection).setAutoCommitDelay(-1);
        }
        return connection;
    }

    private static MVStore storeOf(Connection connection) throws SQLException {
        if (connection.unwrap(JdbcConnection.class).getSession() instanceof SessionLocal session) {
            return session.getDatabase().getStore().getMvStore();
        }
        throw new SQLException("H2 must be embedded. For a database on another machine, use PostgreSQL");
    }

    synchronized void disconnect() {
        openings++;
        JdbcUtils.closeQuietly(connection);
        connection = null;
    }
}
