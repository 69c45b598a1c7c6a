package org.ledgerdemain.domain.fights;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Effects;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** C18: a caster is hit while casting. The slot is spent, and nothing is cast. Study scrolls has its own rule for this (S7). */
@Named("DisruptCasting")
public record DisruptCasting(CasterId caster, SpellId spell) implements GameCommand {
    @Internal
    public static void enterIn(Catalog catalog) {
        catalog.addCommands(DisruptCasting.class);
        catalog.addEvents(CastingDisrupted.class);
        catalog.addEvents(RoundSpent.class);
    }

    @Override
    public void decide(Decision decision) {
        decision.system().disrupt(decision, Caster.acting(decision, caster), Spell.named(decision, spell));
        Round.spend(decision, caster);
        decision.emit(new CastingDisrupted(caster, spell));
        Effects.endConcentration(decision, caster);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
