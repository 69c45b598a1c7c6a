package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The beginnings of the projects that make or open a scroll. A new scroll has the id of its project. */
public sealed interface ScrollWorkEvent extends GameEvent {
    ProjectId project();

    CasterId caster();

    Receipt receipt();

    @Named("ScribingBegun")
    record ScribingBegun(ProjectId project, CasterId caster, SpellId spell, Receipt receipt)
            implements ScrollWorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(campaign, project, caster, new Work(ScrollWork.SCRIBING, spell, receipt, List.of()));
        }
    }

    @Named("CopyingBegun")
    record CopyingBegun(ProjectId project, CasterId caster, ScrollId original, Receipt receipt)
            implements ScrollWorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(campaign, project, caster, new Work(ScrollWork.COPYING, original, receipt, List.of()));
        }
    }

    @Named("DecipheringBegun")
    record DecipheringBegun(ProjectId project, CasterId caster, ScrollId scroll, Receipt receipt)
            implements ScrollWorkEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Project.begin(
                    campaign, project, caster, new Work(ScrollWork.DECIPHERING, scroll, receipt, List.of()));
        }
    }
}
