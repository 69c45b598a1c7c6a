package org.ledgerdemain.domain.goblins;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.goblins.GoblinEvent.FreePickUsed;
import org.ledgerdemain.domain.rulebook.Inventions;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G5: uses the free pick of the spell's order. */
@Named("LearnFreeSpell")
public record LearnFreeSpell(CasterId caster, SpellId spell) implements GoblinCommand {
    private static final RefusalType NO_PICK = RefusalType.breach("no-free-pick", "G5", "No free spell of this order");
    private static final RefusalType OFF_LISTS = RefusalType.breach("not-on-lists", "G5", "Not on the caster's lists");
    private static final RefusalType AWAY = RefusalType.breach("adventuring", "G5", "Away adventuring");

    @Override
    public void decide(Decision decision) {
        Caster learner = Caster.acting(decision, caster);
        Spell chosen = Spell.toLearn(decision, spell);
        Knowledge.requireUnknown(decision, caster, spell);
        Knowledge.requireOnLists(decision, learner, chosen, OFF_LISTS);
        Inventions.requireFreeTo(decision, caster, chosen);
        boolean waiting = FreePicks.of(decision.campaign(), caster).waiting().contains(chosen.order());
        decision.require(
                waiting,
                NO_PICK,
                "{} has no free spell of order {} waiting. Research {} instead.",
                caster,
                chosen.order(),
                spell);
        decision.require(
                !learner.adventuring(),
                AWAY,
                "{} is adventuring, and the pick waits. They must come back first.",
                caster);
        if (waiting) {
            Slots.requireReach(decision, caster, chosen, MemorizedCasting.DORMANT);
            decision.emit(new FreePickUsed(caster, chosen.order()));
        }
        decision.emit(new SpellLearned(caster, spell, Learning.FREE_PICK));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
