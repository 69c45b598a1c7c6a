package org.ledgerdemain.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.store.Database;

/** What bare JDBC makes of the same rows, in a table of the same shape, with nothing else to do. */
final class Floors implements AutoCloseable {
    private static final String INSERT = "INSERT INTO floor_event VALUES ('floor', ?, 'Campaign', ?, ?, ?, '1', ?, ?)";

    private final Connection connection;
    private final boolean flushes;
    private long sequence;

    /** H2 is left as it comes, but for the flush. */
    Floors(String jdbcUrl) throws SQLException {
        connection = DriverManager.getConnection(jdbcUrl);
        flushes = jdbcUrl.startsWith("jdbc:h2:");
        execute("DROP TABLE IF EXISTS floor_event");
        execute("""
            CREATE TABLE floor_event (campaign VARCHAR(64), sequence_number BIGINT, aggregate_type VARCHAR(64), message_id VARCHAR(64), stored_at VARCHAR(40),
                event_type VARCHAR(255), revision VARCHAR(10), payload BYTEA, meta_data BYTEA, PRIMARY KEY (campaign, sequence_number))""");
        connection.setAutoCommit(false);
    }

    /** The flush floor: a commit and a flush for each entry. */
    void insert(List<StoredEntry> entries, Samples rate) {
        List<List<byte[]>> rows = entries.stream()
                .map(entry -> Stream.concat(
                                entry.events().stream()
                                        .map(event ->
                                                event.<ObjectNode>deepCopy().without(List.of("type", "revision"))),
                                Stream.of(entry.closing()))
                        .map(fields -> fields.toString().getBytes(UTF_8))
                        .toList())
                .toList();
        rate.rate(entries.size(), () -> rows.forEach(this::insert));
    }

    /** The scan floor: every event of the ledger's own table, parsed into a tree. Gives their number. */
    static long scan(Database database) {
        var plain = new ObjectMapper();
        return database.jdbi().withHandle(sql -> {
            try (Statement statement = sql.getConnection().createStatement();
                    ResultSet rows = statement.executeQuery(
                            "SELECT event_type, payload FROM domain_event ORDER BY campaign, sequence_number")) {
                long events = 0;
                while (rows.next()) {
                    events += plain.readTree(rows.getBytes(2)).isObject() ? 1 : 0;
                }
                return events;
            } catch (SQLException | IOException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    @Override
    public void close() throws SQLException {
        execute("DROP TABLE floor_event");
        connection.commit();
        connection.close();
    }

    private void insert(List<byte[]> payloads) {
        try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
            for (byte[] payload : payloads) {
                insert.setLong(1, sequence++);
                insert.setString(2, UUID.randomUUID().toString());
                insert.setString(3, Instant.now().toString());
                insert.setString(4, "EntryRecorded");
                insert.setBytes(5, payload);
                insert.setBytes(6, "{}".getBytes(UTF_8));
                insert.addBatch();
            }
            insert.executeBatch();
            connection.commit();
            if (flushes) {
                execute("CHECKPOINT SYNC");
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
