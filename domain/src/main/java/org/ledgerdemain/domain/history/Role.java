package org.ledgerdemain.domain.history;

/** What the holder of a key may do in its campaign. */
public enum Role {
    GM,
    PLAYER,
    VIEWER
}
