package org.ledgerdemain.domain.subscribers;

import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Instruction;

/**
 * A subscriber that answers entries with commands, under its own name. It is found as a {@link Subscriber} is, and does nothing in
 * a campaign until the GM switches it on there and chooses whether its commands are recorded or proposed.
 */
public interface Reactor {
    /** Lower-case letters, digits and hyphens. No other reactor or subscriber may have it. */
    String name();

    /** The events to answer, or whole families of them. With none named, all. */
    default Set<Class<? extends Event>> types() {
        return Set.of();
    }

    /**
     * It may be asked about an entry again, after a crash or a replay. The ledger takes only the first answer that it can.
     *
     * @param notice with a GM's view. An answer to events that are hidden from the players is made secret
     * @param campaign as it stands now, which may be after later entries
     * @return commands of the game, which are taken all or none; an empty list for no answer
     * @throws Exception to be asked again later, and about no later entry until then
     */
    List<Instruction> react(Notice notice, Campaign campaign) throws Exception;
}
