package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchSucceeded;
import org.ledgerdemain.domain.rulebook.SpellId;

/** S14: a d100 at or under the chance puts the spell on a study scroll. Without a roll, the server makes one. */
@Named("RollAttempt")
public record RollAttempt(ProjectId research, @Nullable Integer roll) implements ScrollCommand, RollingCommand {
    public RollAttempt {
        Check.range("roll", roll, 1, Investments.CERTAIN);
    }

    @Override
    public void decide(Decision decision) {
        Project attempt = Research.toRoll(decision, research);
        Caster caster = Caster.ALL.get(decision.campaign(), attempt.caster());
        SpellId spell = Research.spellOf(attempt);
        Receipt receipt = attempt.work().receipt();
        if (Research.succeeds(decision, attempt, this)) {
            decision.emit(new ResearchSucceeded(research, caster.id(), spell));
            Library.write(decision, caster, research.value() + "-scroll", List.of(spell), ScrollOrigin.RESEARCH);
        } else {
            decision.emit(new ResearchFailed(research, caster.id(), spell, Investments.bought(receipt)));
        }
    }

    @Override
    public int sides() {
        return Investments.CERTAIN;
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
