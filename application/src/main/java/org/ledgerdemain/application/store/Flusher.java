package org.ledgerdemain.application.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.axonframework.common.jdbc.JdbcException;
import org.axonframework.common.jdbc.JdbcUtils;
import org.h2.api.ErrorCode;
import org.jspecify.annotations.Nullable;

/** In H2 a commit is not yet on disk. One flush serves everyone who was waiting when it began. */
final class Flusher implements AutoCloseable {
    private final String url;
    private final AtomicLong asked = new AtomicLong();
    /** Its own, so that a flush never waits for the pool. */
    private @Nullable Connection connection;

    private long served;
    private boolean closed;
    private volatile int openings;

    Flusher(String url) {
        this.url = url;
        try {
            this.connection = DriverManager.getConnection(url);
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
                statement.execute("CHECKPOINT SYNC");
            } catch (SQLException e) {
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
        }
        return connection;
    }

    synchronized void disconnect() {
        openings++;
        JdbcUtils.closeQuietly(connection);
        connection = null;
    }
}
