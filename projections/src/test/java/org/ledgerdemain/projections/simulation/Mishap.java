package org.ledgerdemain.projections.simulation;

/** A way in which the database fails the storing of an entry. */
enum Mishap {
    /** After the entry's first row is written, and before its last. */
    TORN_WRITE,
    REFUSED_COMMIT,
    /** The commit takes effect, and the caller hears that it failed. */
    UNCONFIRMED_COMMIT,
    FAILED_FLUSH;

    boolean leavesTheEntry() {
        return this == UNCONFIRMED_COMMIT || this == FAILED_FLUSH;
    }
}
