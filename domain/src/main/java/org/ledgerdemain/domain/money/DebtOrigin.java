package org.ledgerdemain.domain.money;

/** Where a debt came from. */
public enum DebtOrigin {
    LOAN,
    FEE,
    /** C12: it was owed before the caster joined, so no money moved. */
    OPENING_BALANCE,
    /** C22: a reminder carried the sum, so no money moved. */
    DUES
}
