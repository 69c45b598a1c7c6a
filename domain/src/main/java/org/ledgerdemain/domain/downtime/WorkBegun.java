package org.ledgerdemain.domain.downtime;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** C20: work with a title of its own, and no roll. */
@Named("WorkBegun")
public record WorkBegun(ProjectId project, CasterId caster, String title, Receipt receipt) implements GameEvent {
    private static final ProjectKind KIND = new ProjectKind("work", false);

    @Override
    public Campaign applyTo(Campaign campaign) {
        return Project.begin(campaign, project, caster, new Work(KIND, caster, receipt, List.of(), title));
    }
}
