package org.ledgerdemain.application.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationState;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.LoggerFactory;

/** The open database: its connections, its schema, and the flush that makes a commit last. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 16;

    private final String url;
    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Flusher flusher;

    private Database(String url) {
        this.url = url;
        this.flusher = new Flusher(url);
        var config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        this.pool = new HikariDataSource(config);
        this.jdbi = Jdbi.create(pool);
    }

    /** H2, in a file in this folder. */
    public static Database inFolder(Path folder) {
        String file = folder.toAbsolutePath().resolve("ledger").toString();
        if (file.contains(";")) {
            throw new CannotOpen(
                    "The data folder's path holds a semicolon, which H2 cannot take. Choose another with --data.");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new CannotOpen("The data folder " + folder + " cannot be made. Choose another with --data.");
        }
        return at("jdbc:h2:file:" + file);
    }

    public static Database at(String jdbcUrl) {
        if (!jdbcUrl.startsWith("jdbc:h2:")) {
            throw new CannotOpen("The database must be given as a jdbc:h2: URL.");
        }
        // With no write delay there is no background writer for a flush to overtake.
        var database = new Database(jdbcUrl + ";DB_CLOSE_ON_EXIT=FALSE;WRITE_DELAY=0");
        try {
            database.migrate();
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
        flusher.flush();
    }

    /** Changes an ordinary table, and returns once the change is on disk. */
    public <T> T write(Function<Handle, T> change) {
        T result = jdbi.inTransaction(change::apply);
        flush();
        return result;
    }

    DataSource connections() {
        return pool;
    }

    private void migrate() {
        Flyway flyway = Flyway.configure()
                .dataSource(pool)
                .placeholders(Map.of("bytes", "VARBINARY"))
                .load();
        if (Arrays.stream(flyway.info().all())
                .anyMatch(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new CannotOpen("A newer version of Ledgerdemain wrote this data. It is untouched; run that version.");
        }
        flyway.migrate();
        flush();
    }

    /** Flushes swell H2's file, and only compacting it gives the space back. */
    @Override
    public void close() {
        pool.close();
        try (flusher;
                Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("SHUTDOWN COMPACT");
        } catch (SQLException e) {
            LoggerFactory.getLogger(Database.class).warn("The database was not compacted: {}", e.getMessage());
        }
    }
}
