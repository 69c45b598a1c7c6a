package org.ledgerdemain.domain.goblins;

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
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchSucceeded;
import org.ledgerdemain.domain.research.ResearchEvent.SpellBarred;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G10, G11: the d20 that settles an attempt. Without a roll, the server makes one. */
@Named("RollAttempt")
public record RollAttempt(ProjectId research, @Nullable Integer roll) implements GoblinCommand, RollingCommand {
    public RollAttempt {
        Check.range("roll", roll, 1, D20.SIDES);
    }

    @Override
    public void decide(Decision decision) {
        Project attempt = Research.toRoll(decision, research);
        CasterId caster = attempt.caster();
        SpellId spell = Research.spellOf(attempt);
        var d20 = new D20(attempt.rules());
        D20.Result result = d20.result(
                DieRolled.by(decision, caster, this), attempt.work().receipt().modifier());
        if (result == D20.Result.SUCCESS) {
            decision.emit(new ResearchSucceeded(research, caster, spell));
            Knowledge.learn(decision, caster, spell, Learning.RESEARCH);
            return;
        }
        decision.emit(new ResearchFailed(research, caster, spell, d20.bonusAfter(result)));
        if (result == D20.Result.BAR) {
            decision.emit(new SpellBarred(research, caster, spell));
        }
    }

    @Override
    public int sides() {
        return D20.SIDES;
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
