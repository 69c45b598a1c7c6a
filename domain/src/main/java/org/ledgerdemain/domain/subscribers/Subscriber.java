package org.ledgerdemain.domain.subscribers;

import java.util.Set;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Role;

/**
 * Hears of each campaign's entries: in order, at least once, and only once they are on disk. The service finds one
 * through {@link java.util.ServiceLoader} in a jar in its plugins folder, or as a Micronaut bean.
 */
public interface Subscriber {
    /** Lower-case letters, digits and hyphens. The ledger keeps the subscriber's place under it, so a new name starts anew. */
    String name();

    /** The events to hear of, or whole families of them. With none named, all. */
    default Set<Class<? extends Event>> types() {
        return Set.of();
    }

    /** Only a GM hears secrets. */
    default Role role() {
        return Role.PLAYER;
    }

    /** Where to begin in the campaigns that are there when the subscriber is first installed. Later ones are heard whole. */
    default From from() {
        return From.NOW;
    }

    /**
     * Calls for one campaign come one at a time; those for different campaigns may overlap. After a crash or a replay an
     * entry comes again, with the same number and hash.
     *
     * @throws Exception to be handed the same entry again later, and none after it until then
     */
    void onEntry(Notice notice) throws Exception;

    /**
     * The GM asks whether the subscriber works. The call may overlap with {@link #onEntry}.
     *
     * @throws Exception to say that it does not, in words that the GM is shown
     */
    default void onTest(String campaign) throws Exception {}
}
