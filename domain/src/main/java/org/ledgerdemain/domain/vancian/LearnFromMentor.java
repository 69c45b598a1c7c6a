package org.ledgerdemain.domain.vancian;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.rulebook.Inventions;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.WorkEvent.MentoringBegun;

/** V5: a mentor fills a blank that came with a later level. The GM says which spell is to be had. */
@Named("LearnFromMentor")
@Proposable
public record LearnFromMentor(@Nullable ProjectId project, CasterId caster, SpellId spell)
        implements VancianCommand, WorkCommand {
    @Override
    public void decide(Decision decision) {
        decision.emit(arrange(decision));
    }

    MentoringBegun arrange(Decision decision) {
        ProjectId id = decision.claim(project);
        Inventions.requireFreeTo(decision, caster, BookWork.toLearn(decision, caster, spell));
        return new MentoringBegun(
                id, caster, spell, Receipt.flat("V5", 0, decision.rules().number(VancianRules.MENTOR_DAYS)));
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "learning {} from a mentor", spell);
    }

    @Override
    public @Nullable Id madeId() {
        return project;
    }

    @Override
    public String idHint() {
        return "study";
    }

    @Override
    public LearnFromMentor withId(String id) {
        return new LearnFromMentor(new ProjectId(id), caster, spell);
    }
}
