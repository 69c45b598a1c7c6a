package org.ledgerdemain.application.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.ledgerdemain.domain.Limits;
import org.postgresql.ds.PGSimpleDataSource;

/** PostgreSQL, which any number of processes can share. */
final class Postgres implements Engine {
    private static final int CONNECTIONS = 12;
    private static final int LOCKS_AT_ONCE = 6;
    /** How long a request waits for a database that is gone. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final String DURABLE =
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

    /**
     * Has the server end a session, and free its locks, once the client's machine has been silent for so long. Probes
     * find an idle one, and the last setting one that leaves data unacknowledged. The default is over two hours.
     */
    static final String END_IF_VANISHED = "SET tcp_keepalives_idle = " + Limits.TAKEOVER_SECONDS / 2
            + "; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = " + Limits.TAKEOVER_SECONDS / 2
            + "; SET tcp_user_timeout = '" + Limits.TAKEOVER_SECONDS + "s'";

    private final HikariDataSource pool;
    /** Apart, or those who hold a lock could wait for a connection on those who wait for the lock. */
    private final HikariDataSource lockPool;

    private final Semaphore lockTurns = new Semaphore(LOCKS_AT_ONCE, true);
    private final Jdbi locks;
    private final PostgresPeers peers;

    Postgres(String url) {
        var source = new PGSimpleDataSource();
        try {
            source.setUrl(url);
            source.setTcpKeepAlive(true);
            // The detail can quote a row, with a webhook's secret in it.
            source.setLogServerErrorDetail(false);
            source.getConnection().close();
        } catch (IllegalArgumentException malformed) {
            // The driver's message would quote the URL, and with it the password.
            throw new CannotOpen(
                    "The database's URL must look like jdbc:postgresql://HOST/NAME?user=USER&password=PASSWORD.");
        } catch (SQLException e) {
            throw new CannotOpen("The database cannot be opened: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
        this.pool = poolOf(source, CONNECTIONS);
        this.lockPool = poolOf(source, LOCKS_AT_ONCE);
        this.locks = Jdbi.create(lockPool);
        this.peers = new PostgresPeers(source, Jdbi.create(pool));
    }

    @Override
    public DataSource connections() {
        return pool;
    }

    @Override
    public String bytesType() {
        return "BYTEA";
    }

    @Override
    public String readOnlyQuery() {
        return "SELECT current_setting('transaction_read_only')::boolean";
    }

    /** A commit returns, and shows to others, only once it is on disk. */
    @Override
    public void flush() {}

    @Override
    public int openings() {
        return 0;
    }

    @Override
    public <T> T exclusively(String name, Supplier<T> work) {
        // A turn may be long in coming, and that is no reason for the pool to give up.
        lockTurns.acquireUninterruptibly();
        try {
            return locks.inTransaction(sql -> {
                sql.execute("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", name);
                return work.get();
            });
        } finally {
            lockTurns.release();
        }
    }

    @Override
    public Peers peers() {
        return peers;
    }

    @Override
    public void close() {
        peers.close();
        lockPool.close();
        pool.close();
    }

    private static HikariDataSource poolOf(DataSource source, int size) {
        var config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setConnectionInitSql(END_IF_VANISHED + "; " + DURABLE);
        return new HikariDataSource(config);
    }
}
