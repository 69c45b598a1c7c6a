package org.ledgerdemain.domain.scrolls;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** S4: takes a slot, and holds the spell ready. */
@Named("PrepareSpell")
public record PrepareSpell(
        CasterId caster, SpellId spell, @Nullable Boolean reversed) implements ScrollCommand {
    @Override
    public void decide(Decision decision) {
        Caster preparer = Caster.acting(decision, caster);
        Spell chosen = Spell.named(decision, spell);
        Concentration.prepare(decision, preparer, chosen, CastSpell.inReverse(decision, chosen, reversed));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
