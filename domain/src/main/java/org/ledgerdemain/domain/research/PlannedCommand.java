package org.ledgerdemain.domain.research;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.downtime.WorkCommand;

/** A command that begins work which a roll settles, and which the planner can price beforehand. */
public interface PlannedCommand extends WorkCommand {

    /**
     * The ways of doing this work, priced by the decision that the command itself would make.
     *
     * @param overriding whether to price work that breaches a rule
     * @throws RefusedException if this caster cannot do it in any way
     */
    Plan plan(Game game, Campaign campaign, boolean overriding);
}
