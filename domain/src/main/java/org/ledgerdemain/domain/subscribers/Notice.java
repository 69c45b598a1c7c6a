package org.ledgerdemain.domain.subscribers;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.clock.GameTime;

/**
 * One entry as it was recorded, cut down to what a subscriber asked for and may see.
 *
 * @param hash the entry's chain hash, which no other entry ever has
 * @param session the game session that it belongs to, if one was open
 * @param summary the entry in the words of the journal
 * @param events for an undo or a correction, one {@link HistoryCorrected}
 */
public record Notice(
        String campaign,
        int entry,
        String hash,
        Instant recordedAt,
        @Nullable Integer session,
        GameTime time,
        String summary,
        List<Event> events) {

    /** The events of this type that hold from now on, whether they were played or a correction brings them. */
    public <E extends Event> List<E> asserted(Class<E> type) {
        return events.stream()
                .flatMap(EventFilter::asserted)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** The earlier events of this type that a correction takes back. */
    public <E extends Event> List<E> retracted(Class<E> type) {
        return events.stream()
                .flatMap(EventFilter::retracted)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
