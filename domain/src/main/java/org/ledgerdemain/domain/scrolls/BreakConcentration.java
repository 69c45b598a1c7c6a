package org.ledgerdemain.domain.scrolls;

import java.util.Optional;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Effects;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyEvent.ConcentrationBroken;
import org.ledgerdemain.domain.scrolls.StudyEvent.Distraction;

/** S7: the held spell and its slot are lost for the day, and a spell that the caster concentrates on ends (C17). */
@Named("BreakConcentration")
public record BreakConcentration(CasterId caster, Distraction cause) implements ScrollCommand {
    private static final RefusalType NOTHING_HELD = RefusalType.impossible("nothing-held", "S7", "No spell is held");

    @Override
    public void decide(Decision decision) {
        Caster.acting(decision, caster);
        Optional<SpellId> held = StudyDay.of(decision.campaign(), caster).heldSpell();
        decision.require(
                held.isPresent() || Effects.isConcentrating(decision.campaign(), caster),
                NOTHING_HELD,
                "{} holds no spell. There is nothing to lose.",
                caster);
        held.ifPresent(spell -> decision.emit(new ConcentrationBroken(caster, spell, cause)));
        Effects.endConcentration(decision, caster);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
