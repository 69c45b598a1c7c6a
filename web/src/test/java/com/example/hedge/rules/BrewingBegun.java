package com.example.hedge.rules;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectKind;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.rulebook.SpellId;

@Named("BrewingBegun")
public record BrewingBegun(ProjectId project, CasterId caster, SpellId spell, Receipt receipt) implements GameEvent {
    @Override
    public Campaign applyTo(Campaign campaign) {
        return Project.begin(
                campaign, project, caster, new Work(new ProjectKind("brewing", false), spell, receipt, List.of()));
    }
}
