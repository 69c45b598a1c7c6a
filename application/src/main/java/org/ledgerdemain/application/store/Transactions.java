package org.ledgerdemain.application.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.axonframework.common.jdbc.ConnectionProvider;
import org.axonframework.common.jdbc.ConnectionWrapperFactory;
import org.axonframework.common.jdbc.JdbcException;
import org.axonframework.common.jdbc.JdbcUtils;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.common.transaction.Transaction;
import org.axonframework.common.transaction.TransactionManager;

/** Binds one connection to the thread for the length of a transaction. A transaction begun inside another joins it. */
final class Transactions implements TransactionManager, ConnectionProvider {
    private final DataSource pool;
    private final Map<Thread, Connection> bound = new ConcurrentHashMap<>();

    Transactions(DataSource pool) {
        this.pool = pool;
    }

    /** Axon closes each connection that it is given; this one stays open until the transaction ends. */
    @Override
    public Connection getConnection() {
        return ConnectionWrapperFactory.wrap(
                requireNonNull(bound.get(Thread.currentThread()), "no transaction"),
                new ConnectionWrapperFactory.ConnectionCloseHandler() {
                    @Override
                    public void close(Connection connection) {}

                    @Override
                    public void commit(Connection connection) {}
                });
    }

    @Override
    public Transaction startTransaction() {
        if (bound.get(Thread.currentThread()) != null) {
            return NoTransactionManager.INSTANCE.startTransaction();
        }
        try {
            Connection connection = pool.getConnection();
            bound.put(Thread.currentThread(), connection);
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            JdbcUtils.closeQuietly(bound.remove(Thread.currentThread()));
            throw new JdbcException("No connection to the database", e);
        }
        return new Transaction() {
            @Override
            public void commit() {
                end(true);
            }

            @Override
            public void rollback() {
                // Axon also rolls back after a commit that failed, which has ended the transaction already.
                if (bound.get(Thread.currentThread()) != null) {
                    end(false);
                }
            }
        };
    }

    /** The pool rolls back whatever a connection that is returned to it has not committed. */
    private void end(boolean commit) {
        try (Connection connection = requireNonNull(bound.remove(Thread.currentThread()))) {
            if (commit) {
                connection.commit();
            }
        } catch (SQLException e) {
            throw new JdbcException("The transaction could not be ended", e);
        }
    }
}
