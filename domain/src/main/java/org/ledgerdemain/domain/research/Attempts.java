package org.ledgerdemain.domain.research;

import java.util.Collection;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.pcollections.OrderedPMap;
import org.pcollections.PMap;

/**
 * What one caster's failed attempts at one spell have left behind.
 *
 * @param bonus what they add to the next roll
 * @param barred G11: every later attempt needs an assistant
 */
public record Attempts(SpellId spell, int failures, int bonus, boolean barred) {

    private static final Register<CasterId, PMap<SpellId, Attempts>> ALL =
            Register.startingAt("attempts", OrderedPMap.empty());

    public static Attempts of(Campaign campaign, CasterId caster, SpellId spell) {
        return ALL.get(campaign, caster).getOrDefault(spell, new Attempts(spell, 0, 0, false));
    }

    public static Collection<Attempts> of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster).values();
    }

    static Campaign add(Campaign campaign, CasterId caster, Attempts more) {
        Attempts old = of(campaign, caster, more.spell);
        var sum = new Attempts(
                more.spell, old.failures + more.failures, old.bonus + more.bonus, old.barred || more.barred);
        return ALL.update(campaign, caster, all -> all.plus(more.spell, sum));
    }
}
