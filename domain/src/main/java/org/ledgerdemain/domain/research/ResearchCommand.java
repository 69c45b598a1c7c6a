package org.ledgerdemain.domain.research;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.casters.CasterId;

/** A command that begins research. Each magic system has its own, since each has its own choices. */
public interface ResearchCommand extends MakingCommand {

    CasterId caster();

    /**
     * The ways of doing this research, priced by the decision that the command itself would make.
     *
     * @param overriding whether to price research that breaches a rule
     * @throws RefusedException if this caster cannot research this spell in any way
     */
    Plan plan(Game game, Campaign campaign, boolean overriding);

    @Override
    default String idHint() {
        return "research";
    }
}
