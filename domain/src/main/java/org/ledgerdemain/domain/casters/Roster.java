package org.ledgerdemain.domain.casters;

import java.util.function.UnaryOperator;
import org.ledgerdemain.domain.Campaign;

/** Folds a change into whichever register has the caster, the member or the fund. */
final class Roster {
    private Roster() {}

    static Campaign rename(Campaign campaign, CasterId id, String name) {
        return Fund.ALL.has(campaign, id)
                ? Fund.ALL.put(campaign, id, new Fund(id, name))
                : change(campaign, id, it -> it.named(name), it -> new Member(id, name, it.life(), it.adventuring()));
    }

    static Campaign become(Campaign campaign, CasterId id, Life life) {
        return change(campaign, id, it -> it.with(life), it -> new Member(id, it.name(), life, it.adventuring()));
    }

    static Campaign send(Campaign campaign, CasterId id, boolean adventuring) {
        return change(
                campaign, id, it -> it.away(adventuring), it -> new Member(id, it.name(), it.life(), adventuring));
    }

    private static Campaign change(
            Campaign campaign, CasterId id, UnaryOperator<Caster> ofCaster, UnaryOperator<Member> ofMember) {
        return Member.ALL.has(campaign, id)
                ? Member.ALL.update(campaign, id, ofMember)
                : Caster.ALL.update(campaign, id, ofCaster);
    }
}
