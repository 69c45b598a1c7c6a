package org.ledgerdemain.domain.scrolls;

import org.ledgerdemain.domain.casting.Learning;

/** Where a scroll came from. */
public enum ScrollOrigin {
    GIFT(Learning.GIFT),
    SCRIBED(Learning.STUDY_SCROLL),
    COPIED(Learning.STUDY_SCROLL),
    RESEARCH(Learning.RESEARCH),
    TREASURE(Learning.STUDY_SCROLL),
    OPENING_BALANCE(Learning.OPENING_BALANCE);

    private final Learning learning;

    ScrollOrigin(Learning learning) {
        this.learning = learning;
    }

    /** How its first owner comes to know its spells. */
    Learning learning() {
        return learning;
    }
}
