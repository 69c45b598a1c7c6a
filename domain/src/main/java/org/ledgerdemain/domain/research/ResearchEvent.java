package org.ledgerdemain.domain.research;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.BookedAssistant;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The story of an attempt to research a spell. */
public sealed interface ResearchEvent extends GameEvent {

    static void enterIn(Catalog catalog) {
        catalog.addEvents(ResearchEvent.class);
        catalog.addEvents(DieRolled.class);
    }

    /** The price is paid and the modifier fixed at the start. */
    @Named("ResearchBegun")
    record ResearchBegun(
            ProjectId project, CasterId caster, SpellId spell, Receipt receipt, List<BookedAssistant> assistants)
            implements ResearchEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(campaign, project, caster, new Work(Research.KIND, spell, receipt, assistants));
        }
    }

    /** C8: the one way in which the modifier moves after the start is the loss of an assistant. */
    @Named("ModifierChanged")
    record ModifierChanged(ProjectId project, Term term) implements ResearchEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.ALL.update(campaign, project, it -> it.with(it.work().with(term)));
        }
    }

    @Named("ResearchSucceeded")
    record ResearchSucceeded(ProjectId project, CasterId caster, SpellId spell) implements ResearchEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.settle(campaign, project, ProjectStatus.SUCCEEDED);
        }
    }

    /** The bonus is what this failure adds to later attempts. */
    @Named("ResearchFailed")
    record ResearchFailed(ProjectId project, CasterId caster, SpellId spell, int bonus) implements ResearchEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Attempts.add(
                    Project.settle(campaign, project, ProjectStatus.FAILED),
                    caster,
                    new Attempts(spell, 1, bonus, false));
        }
    }

    @Named("SpellBarred")
    record SpellBarred(ProjectId project, CasterId caster, SpellId spell) implements ResearchEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Attempts.add(
                    Project.settle(campaign, project, ProjectStatus.BARRED), caster, new Attempts(spell, 0, 0, true));
        }
    }

    /** C12: attempts that failed before the caster joined. */
    @Named("AttemptsCarriedOver")
    record AttemptsCarriedOver(CasterId caster, Attempts attempts) implements ResearchEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Attempts.add(campaign, caster, attempts);
        }
    }
}
