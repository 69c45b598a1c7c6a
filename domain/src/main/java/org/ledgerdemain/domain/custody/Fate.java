package org.ledgerdemain.domain.custody;

/** What has become of a thing. */
public enum Fate {
    KEPT,
    STOLEN,
    LOST,
    DESTROYED,
    USED;

    public boolean exists() {
        return this != DESTROYED && this != USED;
    }
}
