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
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.common.transaction.Transaction;
import org.axonframework.common.transaction.TransactionManager;
import org.jspecify.annotations.Nullable;

/** Binds one connection to the thread for the length of a transaction. A transaction begun inside another joins it. */
public final class Transactions implements TransactionManager, ConnectionProvider {
    /** Axon and Jdbi close each connection that they are given; ours stays open until the transaction ends. */
    private static final ConnectionWrapperFactory.ConnectionCloseHandler KEEP_OPEN =
            new ConnectionWrapperFactory.ConnectionCloseHandler() {
                @Override
                public void close(Connection connection) {}

                @Override
                public void commit(Connection connection) {}
            };

    private final DataSource pool;
    private final Map<Thread, Open> bound = new ConcurrentHashMap<>();
    private final Timing commits = new Timing();

    Transactions(DataSource pool) {
        this.pool = pool;
    }

    public Timing commits() {
        return commits;
    }

    @Override
    public Connection getConnection() throws SQLException {
        return ConnectionWrapperFactory.wrap(
                requireNonNull(bound.get(Thread.currentThread()), "no transaction")
                        .connection(),
                KEEP_OPEN);
    }

    @Override
    public Transaction startTransaction() {
        var open = new Open();
        return bound.putIfAbsent(Thread.currentThread(), open) == null
                ? open
                : NoTransactionManager.INSTANCE.startTransaction();
    }

    /** The thread's connection during a transaction, and one of the pool otherwise. */
    Connection boundOrFree() throws SQLException {
        return bound.containsKey(Thread.currentThread()) ? getConnection() : pool.getConnection();
    }

    /** It takes its connection on first use, so commands that queue for one campaign do not drain the pool. */
    private final class Open implements Transaction {
        private @Nullable Connection connection;

        Connection connection() throws SQLException {
            if (connection == null) {
                connection = pool.getConnection();
                connection.setAutoCommit(false);
            }
            return connection;
        }

        @Override
        public void commit() {
            commits.time(() -> end(true));
        }

        @Override
        public void rollback() {
            end(false);
        }

        /** Axon also rolls back after a commit that failed. The pool rolls back whatever a returned connection has not committed. */
        private void end(boolean commit) {
            try (Connection used = bound.remove(Thread.currentThread(), this) ? connection : null) {
                if (commit && used != null) {
                    used.commit();
                }
            } catch (SQLException e) {
                throw new JdbcException("The transaction could not be ended", e);
            }
        }
    }
}
