package org.ledgerdemain.domain.research;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.casters.CasterId;

/** A command that begins research. Each magic system has its own, since each has its own choices. */
public interface ResearchCommand extends MakingCommand, PlannedCommand {
    @Override
    CasterId caster();

    @Override
    Plan plan(Game game, Campaign campaign, boolean overriding);

    @Override
    default String idHint() {
        return "research";
    }
}
