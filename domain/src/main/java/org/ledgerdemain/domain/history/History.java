package org.ledgerdemain.domain.history;

/** A campaign's two timelines. */
public enum History {
    /** What we now hold to have been true then. */
    CORRECTED,
    /** What the ledger showed then. */
    RECORDED
}
