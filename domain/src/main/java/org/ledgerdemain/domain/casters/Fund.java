package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Register;

/** C14: a purse that is no person's: the party's chest, a deposit at a bank. */
public record Fund(CasterId id, String name) implements PurseHolder {
    public static final Register<CasterId, Fund> ALL = Register.of("fund");

    @Override
    public Kind kind() {
        return Kind.FUND;
    }
}
