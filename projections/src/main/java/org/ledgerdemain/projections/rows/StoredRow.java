package org.ledgerdemain.projections.rows;

/** A row on its way into SQL. */
public record StoredRow(Key key, Object body) {
    public record Key(String projection, long place) {}

    public static StoredRow of(String projection, Row<?> row) {
        return new StoredRow(new Key(projection, row.place()), row.body());
    }
}
