package org.ledgerdemain.domain.scrolls;

/** S11: what has become of a scroll. */
public enum ScrollStatus {
    KEPT,
    STOLEN,
    LOST,
    DESTROYED,
    USED;

    boolean exists() {
        return this != DESTROYED && this != USED;
    }
}
