package org.ledgerdemain.domain.downtime;

/** Why a project is paused. */
public enum PauseCause {
    /** It waits until it is resumed. */
    CHOICE,
    /** Someone whom it books is adventuring, dead or retired. It goes on by itself once all are back and free. */
    ABSENCE
}
