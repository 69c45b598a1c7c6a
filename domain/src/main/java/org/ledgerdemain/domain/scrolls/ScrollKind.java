package org.ledgerdemain.domain.scrolls;

/** A study scroll is read each morning (S3). A casting scroll is used up (S10). */
public enum ScrollKind {
    STUDY,
    CASTING
}
