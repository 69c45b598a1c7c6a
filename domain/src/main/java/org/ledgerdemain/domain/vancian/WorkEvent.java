package org.ledgerdemain.domain.vancian;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The beginnings and ends of the projects that only Vancian magic has. */
public sealed interface WorkEvent extends GameEvent {
    ProjectId project();

    CasterId caster();

    @Named("MentoringBegun")
    record MentoringBegun(ProjectId project, CasterId caster, SpellId spell, Receipt receipt) implements WorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(campaign, project, caster, new Work(BookWork.MENTORING, spell, receipt, List.of()));
        }
    }

    @Named("SpellCopyingBegun")
    record SpellCopyingBegun(ProjectId project, CasterId caster, SpellId spell, ItemId source, Receipt receipt)
            implements WorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(campaign, project, caster, new Work(BookWork.COPYING, spell, receipt, List.of()));
        }
    }

    @Named("RewritingBegun")
    record RewritingBegun(ProjectId project, CasterId caster, ItemId book, List<SpellId> spells, Receipt receipt)
            implements WorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return BookWork.TO_REWRITE.put(
                    Project.begin(campaign, project, caster, new Work(BookWork.REWRITING, book, receipt, List.of())),
                    project,
                    spells);
        }
    }

    @Named("CraftingBegun")
    record CraftingBegun(ProjectId project, CasterId caster, SpellId spell, Craft craft, Receipt receipt)
            implements WorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Craft.ALL.put(
                    Project.begin(campaign, project, caster, new Work(Craft.KIND, spell, receipt, List.of())),
                    project,
                    craft);
        }
    }

    /** The item itself comes in an event of its own. */
    @Named("CraftingSettled")
    record CraftingSettled(ProjectId project, CasterId caster, boolean succeeded) implements WorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.settle(campaign, project, succeeded ? ProjectStatus.SUCCEEDED : ProjectStatus.FAILED);
        }
    }
}
