package org.ledgerdemain.projections.rows;

/** A row on its way into SQL. */
public record Filed(Address address, Object body) {
    /** Where a row lies. */
    public record Address(String shelf, long place) {}
}
