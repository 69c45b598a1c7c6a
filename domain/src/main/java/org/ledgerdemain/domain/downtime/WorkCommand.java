package org.ledgerdemain.domain.downtime;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Mentions;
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

    /** The things that it names, apart from the one that it makes. */
    @Internal
    default Stream<Id> names() {
        return Mentions.all(this).filter(id -> !id.equals(madeId()));
    }
}
