package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Register;

/** Someone who lends, borrows or holds things, and has no purse in the ledger: a guild, a temple, a fighter (C4). */
public record Contact(PartyId id, String name) {

    public static final Register<PartyId, Contact> ALL = Register.of("contact");

    static void requireRoom(Decision decision) {
        int parties = ALL.all(decision.campaign()).size()
                + Caster.ALL.all(decision.campaign()).size();
        decision.require(
                parties < Limits.PARTIES,
                Refusal.LIMIT_REACHED,
                "A campaign holds up to {} casters and contacts. Rename one that is no longer needed.",
                Limits.PARTIES);
    }
}
