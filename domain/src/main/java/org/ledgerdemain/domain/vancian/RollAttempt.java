package org.ledgerdemain.domain.vancian;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchSucceeded;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.WorkEvent.CraftingSettled;

/** V8, V9: a d100 at or under the chance brings the spell or the item. Without a roll, the server makes one. */
@Named("RollAttempt")
public record RollAttempt(ProjectId research, @Nullable Integer roll) implements VancianCommand, RollingCommand {
    public RollAttempt {
        Check.range("roll", roll, 1, VancianRules.PERCENT);
    }

    @Override
    public void decide(Decision decision) {
        Project attempt = Research.toRoll(decision, research);
        boolean succeeded = Research.succeeds(decision, attempt, this);
        SpellId spell = Research.spellOf(attempt);
        if (attempt.work().kind().equals(Craft.KIND)) {
            decision.emit(new CraftingSettled(research, attempt.caster(), succeeded));
            if (succeeded) {
                Craft.ALL.get(decision.campaign(), research).make(decision, attempt);
            }
        } else if (succeeded) {
            decision.emit(new ResearchSucceeded(research, attempt.caster(), spell));
            Knowledge.learn(decision, attempt.caster(), spell, Learning.RESEARCH);
        } else {
            decision.emit(new ResearchFailed(research, attempt.caster(), spell, 0));
        }
    }

    @Override
    public int sides() {
        return VancianRules.PERCENT;
    }

    @Override
    public RollAttempt withRoll(int rolled) {
        return new RollAttempt(research, rolled);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Project.ownerOf(campaign, research);
    }
}
