package org.ledgerdemain.domain.items;

/** C19: a potion is used up, and a scroll a spell at a time. A book is only read. The rest may have charges. */
public enum ItemKind {
    WAND,
    STAFF,
    ROD,
    POTION,
    SCROLL,
    OTHER,
    BOOK;

    public boolean takesCharges() {
        return this != POTION && this != SCROLL && this != BOOK;
    }
}
