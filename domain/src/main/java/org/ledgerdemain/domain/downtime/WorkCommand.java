package org.ledgerdemain.domain.downtime;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** C21: a command that begins a project, and so can wait in a queue. The project's id is spelled as the one that it makes. */
public interface WorkCommand extends MakingCommand, Worded {
    /** Who does the work. */
    CasterId caster();

    /** The work, such as "scribing Sleep". */
    @Override
    default String inWords(Campaign campaign) {
        return idHint();
    }
}
