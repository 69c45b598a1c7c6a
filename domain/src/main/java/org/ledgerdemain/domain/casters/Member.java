package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Register;

/** C14: one of the party who casts no spells: a fighter, a thief, a retainer. */
public record Member(CasterId id, String name, Life life, boolean adventuring) implements Person {
    public static final Register<CasterId, Member> ALL = Register.of("member");

    @Override
    public Kind kind() {
        return Kind.MEMBER;
    }
}
