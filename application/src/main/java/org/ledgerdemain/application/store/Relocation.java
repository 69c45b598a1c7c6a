package org.ledgerdemain.application.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Copies a whole installation into an empty database, of either kind: whole, or not at all. */
public final class Relocation {
    /** The read models are left behind, and fill again by themselves. */
    private static final List<String> TABLES =
            List.of("domain_event", "access_key", "proposal", "subscription", "java_subscriber");

    private static final int BATCH = 1_000;

    private Relocation() {}

    public static void copy(Database from, Database to) {
        to.write(target -> {
            if (TABLES.stream()
                    .anyMatch(table -> target.select("SELECT 1 FROM " + table + " LIMIT 1")
                            .mapTo(int.class)
                            .findOne()
                            .isPresent())) {
                throw new CannotOpen("The new database already holds a ledger. Nothing was copied; give an empty one.");
            }
            // In a transaction, or PostgreSQL would hand over a whole table at once.
            from.jdbi().useTransaction(source -> TABLES.forEach(table -> copy(table, source, target)));
            return true;
        });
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
