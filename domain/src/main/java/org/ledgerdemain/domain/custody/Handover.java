package org.ledgerdemain.domain.custody;

/** One way in which a thing changes hands, or leaves them. */
public enum Handover {
    GIVEN,
    LENT,
    STOLEN,
    HIDDEN,
    LOST,
    RECOVERED,
    DESTROYED,
    USED
}
