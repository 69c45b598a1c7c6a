package org.ledgerdemain.domain.history;

/** What later corrections have made of an entry. */
public enum EntryStatus {
    STANDING,
    STRUCK,
    RESTATED
}
