package org.ledgerdemain.domain.downtime;

/** Where a project stands. */
public enum ProjectStatus {
    RUNNING,
    PAUSED,
    AWAITING_ROLL,
    SUCCEEDED,
    FAILED,
    BARRED,
    DONE,
    ABANDONED;

    public boolean isOpen() {
        return this == RUNNING || this == PAUSED || this == AWAITING_ROLL;
    }
}
