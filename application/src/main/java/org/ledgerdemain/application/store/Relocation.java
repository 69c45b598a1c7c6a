package org.ledgerdemain.application.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/** Copies a whole installation into an empty database, of either kind: whole, or not at all. */
public final class Relocation {
    /** The read models fill again by themselves, and the other two belong to the database. */
    private static final Set<String> LEFT_BEHIND =
            Set.of("view_cursor", "view_row", "heartbeat", "flyway_schema_history");

    /** Other tables refer to these, so they are filled first, in this order. */
    private static final List<String> REFERRED_TO = List.of("campaign", "proposal", "subscription");

    private static final int BATCH = 1_000;

    private Relocation() {}

    public static void copy(Database from, Database to) {
        to.write(target -> {
            List<String> tables = tablesOf(target);
            if (tables.stream()
                    .anyMatch(table -> target.select("SELECT 1 FROM " + table + " LIMIT 1")
                            .mapTo(int.class)
                            .findOne()
                            .isPresent())) {
                throw new CannotOpen("The new database already holds a ledger. Nothing was copied; give an empty one.");
            }
            // All tables as of one instant, while commands go on.
            from.jdbi()
                    .useTransaction(
                            TransactionIsolationLevel.SERIALIZABLE,
                            source -> tables.forEach(table -> copy(table, source, target)));
            return true;
        });
    }

    /** Those that the target has, so that a backup before a migration needs no list of its own. */
    private static List<String> tablesOf(Handle sql) {
        return sql
                .select("SELECT lower(table_name) FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA")
                .mapTo(String.class)
                .list()
                .stream()
                .filter(table -> !LEFT_BEHIND.contains(table))
                .sorted(Comparator.comparing(
                        table -> REFERRED_TO.contains(table) ? REFERRED_TO.indexOf(table) : REFERRED_TO.size()))
                .toList();
    }

    private static void copy(String table, Handle source, Handle target) {
        source.select("SELECT * FROM " + table).setFetchSize(BATCH).scanResultSet((result, context) -> {
            ResultSet rows = result.get();
            int columns = rows.getMetaData().getColumnCount();
            try (PreparedStatement insert = target.getConnection()
                    .prepareStatement("INSERT INTO " + table + " VALUES (?" + ", ?".repeat(columns - 1) + ")")) {
                for (long count = 1; rows.next(); count++) {
                    for (int column = 1; column <= columns; column++) {
                        insert.setObject(column, rows.getObject(column));
                    }
                    insert.addBatch();
                    if (count % BATCH == 0) {
                        insert.executeBatch();
                    }
                }
                return insert.executeBatch();
            }
        });
    }
}
