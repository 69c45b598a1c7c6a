package org.ledgerdemain.application.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import com.zaxxer.hikari.util.DriverDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.h2.api.ErrorCode;
import org.slf4j.LoggerFactory;

/** H2, inside the service. */
final class H2 implements Engine {
    private static final int CONNECTIONS = 16;
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final String url;
    private final Flusher flusher;
    private final HikariDataSource pool;
    private final Compactor compactor;

    H2(String jdbcUrl) {
        this.url = jdbcUrl + ";DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=" + PATIENCE.toMillis();
        var lock = new WriteLock();
        this.flusher = new Flusher(url, lock);
        var config = new HikariConfig();
        config.setDataSource(
                LockingConnections.of(new DriverDataSource(url, null, new Properties(), null, null), lock));
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setExceptionOverride(new SQLExceptionOverride() {
            @java.lang.Override
            public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                return afterFailure(failure);
            }
        });
        this.pool = new HikariDataSource(config);
        this.compactor = new Compactor(flusher);
    }

    /** Makes the folder. */
    static String urlIn(Path folder) {
        String file = folder.toAbsolutePath().resolve("ledger").toString();
        if (file.contains(";")) {
            throw new CannotOpen(
                    "The data folder's path holds a semicolon, which H2 cannot take. Choose another with --data.");
        }
        DataFolder.make(folder);
        return "jdbc:h2:file:" + file;
    }

    static Path fileIn(Path folder) {
        return folder.resolve("ledger.mv.db");
    }

    static Path existingFileIn(Path folder) {
        Path file = fileIn(folder);
        if (!Files.exists(file)) {
            throw new CannotOpen("There is no ledger in " + folder + ". Check the path.");
        }
        return file;
    }

    @Override
    public DataSource connections() {
        return pool;
    }

    @Override
    public String bytesType() {
        return "VARBINARY";
    }

    @Override
    public String readOnlyQuery() {
        return "SELECT READONLY()";
    }

    @Override
    public void flush() {
        flusher.flush();
    }

    @Override
    public <T> T exclusively(String name, Supplier<T> work) {
        return work.get();
    }

    @Override
    public Peers peers() {
        return Peers.NONE;
    }

    @Override
    public int openings() {
        return flusher.openings();
    }

    /** H2 closes its store when a write fails, as on a full disk. It opens again only once every connection has let go. */
    private SQLExceptionOverride.Override afterFailure(SQLException failure) {
        if (failure.getErrorCode() != ErrorCode.DATABASE_IS_CLOSED) {
            return SQLExceptionOverride.Override.CONTINUE_EVICT;
        }
        flusher.disconnect();
        pool.getHikariPoolMXBean().softEvictConnections();
        return SQLExceptionOverride.Override.MUST_EVICT;
    }

    /** H2 writes its file anew and compressed, which it cannot do while it is open. */
    @Override
    public void close() {
        compactor.close();
        pool.close();
        try (flusher;
                Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("SHUTDOWN COMPACT");
        } catch (SQLException e) {
            LoggerFactory.getLogger(H2.class).warn("The database was not compacted: {}", e.getMessage());
        }
    }
}
