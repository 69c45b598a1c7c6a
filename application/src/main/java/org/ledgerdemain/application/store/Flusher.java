package org.ledgerdemain.application.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.axonframework.common.jdbc.JdbcException;
import org.h2.api.ErrorCode;

/** In H2 a commit is not yet on disk. One flush serves everyone who was waiting when it began. */
final class Flusher implements AutoCloseable {
    private final AtomicLong asked = new AtomicLong();
    /** Its own, so that a flush never waits for the pool. */
    private final Connection connection;

    private long served;

    Flusher(String url) {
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

    void flush() {
        long ticket = asked.incrementAndGet();
        synchronized (this) {
            if (served >= ticket) {
                return;
            }
            long covered = asked.get();
            try (Statement statement = connection.createStatement()) {
                statement.execute("CHECKPOINT SYNC");
            } catch (SQLException e) {
                throw new JdbcException("The flush failed", e);
            }
            served = covered;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
