package org.ledgerdemain.domain.casters;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Register;

/** Someone who lends, borrows or holds things, and has no purse in the ledger: a guild, a temple (C4). */
public record Contact(PartyId id, String name) {

    public static final Register<PartyId, Contact> ALL = Register.of("contact");

    /** C14: the id of a new member or fund, which may be that of a contact. */
    static CasterId claimOrConvert(Decision decision, @Nullable CasterId id) {
        if (id != null && ALL.has(decision.campaign(), id.asParty())) {
            return id;
        }
        CasterId claimed = decision.claim(id);
        requireRoom(decision);
        return claimed;
    }

    static void requireRoom(Decision decision) {
        Campaign campaign = decision.campaign();
        int parties = Stream.of(ALL, Caster.ALL, Member.ALL, Fund.ALL)
                .mapToInt(register -> register.all(campaign).size())
                .sum();
        decision.require(
                parties < Limits.PARTIES,
                Refusal.LIMIT_REACHED,
                "A campaign holds up to {} casters, members, funds and contacts. Rename one that is no longer needed.",
                Limits.PARTIES);
    }
}
