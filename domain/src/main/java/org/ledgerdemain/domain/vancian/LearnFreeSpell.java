package org.ledgerdemain.domain.vancian;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.rulebook.Inventions;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** V5: fills a blank of a new caster's book, at once and for nothing. */
@Named("LearnFreeSpell")
public record LearnFreeSpell(CasterId caster, SpellId spell) implements VancianCommand {
    private static final RefusalType NO_PICK = RefusalType.breach("no-free-pick", "V5", "No free spell of this order");

    @Override
    public void decide(Decision decision) {
        Caster learner = Caster.acting(decision, caster);
        Spell chosen = BookRoom.requireRoom(decision, learner, spell);
        Inventions.requireFreeTo(decision, caster, chosen);
        decision.require(
                BookRoom.freePicks(decision.campaign(), learner).contains(chosen.order()),
                NO_PICK,
                "{} has had the free spells of order {}. Learn {} from a mentor, or research it.",
                caster,
                chosen.order(),
                spell);
        decision.emit(new SpellLearned(caster, spell, Learning.FREE_PICK));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
