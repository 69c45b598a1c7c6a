package org.ledgerdemain.domain.scrolls;

/** S11: what a scroll is kept in. The GM rules what that is worth. */
public enum Protection {
    NONE,
    SATCHEL,
    TUBE,
    MAGICAL_WARD
}
