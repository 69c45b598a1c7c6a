package org.ledgerdemain.application.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;

/**
 * Lets one statement at a time change H2's tables or write them to its file. H2 takes the tables one after another
 * when it writes them, so a change in between would leave part of a transaction in the file, for a kill to make final.
 */
final class WriteLock {
    private static final long LOOK_EVERY_MILLIS = 10;

    /** Fair, so that a command gets in between two batches of an import. */
    private final Lock lock = new ReentrantLock(true);

    static SessionLocal sessionOf(Connection connection) throws SQLException {
        if (connection.unwrap(JdbcConnection.class).getSession() instanceof SessionLocal session) {
            return session;
        }
        throw new SQLException("H2 must be embedded. For a database on another machine, use PostgreSQL");
    }

    /** Returns what releases it. */
    Runnable acquire(SessionLocal session) throws SQLException {
        while (!acquired()) {
            if (isWaitedFor(session)) {
                // The lock's holder stands still until this transaction ends, so this is still the only change.
                return () -> {};
            }
        }
        return lock::unlock;
    }

    private boolean acquired() throws SQLException {
        try {
            return lock.tryLock(LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLException("The write was interrupted before it began", e);
        }
    }

    /** Whether another's statement waits for a row that this session has changed. */
    private static boolean isWaitedFor(SessionLocal session) {
        return session.containsUncommitted()
                && session.getDatabase().getStore().getTransactionStore().getOpenTransactions().stream()
                        .anyMatch(other -> other.getBlockerId() == session.getId());
    }
}
