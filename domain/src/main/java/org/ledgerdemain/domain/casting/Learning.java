package org.ledgerdemain.domain.casting;

/** How a spell was learned. */
public enum Learning {
    FREE_PICK,
    RESEARCH,
    GIFT,
    STUDY_SCROLL,
    IMPROVISED,
    OPENING_BALANCE,
    MENTOR,
    COPYING,
    PRAYER
}
