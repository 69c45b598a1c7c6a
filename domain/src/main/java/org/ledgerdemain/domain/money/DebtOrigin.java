package org.ledgerdemain.domain.money;

/** Where a debt came from. */
public enum DebtOrigin {
    LOAN,
    FEE,
    /** C12: it was owed before the caster joined, so no money moved. */
    OPENING_BALANCE
}
