package org.ledgerdemain.domain.casting;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The GM gives a caster a spell, with no price and no roll. */
@Named("GrantSpell")
@Proposable
public record GrantSpell(CasterId caster, SpellId spell) implements CastingCommand {

    @Override
    public void decide(Decision decision) {
        decision.system().grant(decision, Caster.acting(decision, caster), Spell.toLearn(decision, spell));
    }
}
