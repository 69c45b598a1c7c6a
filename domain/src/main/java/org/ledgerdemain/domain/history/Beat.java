package org.ledgerdemain.domain.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;

/**
 * One step in its place on the timeline. An entry that stands for nothing has one beat, with no step.
 *
 * @param place grows along the timeline
 */
public record Beat(long place, Entry entry, @Nullable Step step, Campaign before, Campaign after) {
    static long place(int root, int ordinal) {
        return ((long) root << Integer.SIZE) + ordinal;
    }

    /** The place before every beat in the train of this entry. */
    public static long placeBefore(int root) {
        return place(root, 0);
    }

    public List<Event> events() {
        return step == null ? List.of() : step.events();
    }

    public GameTime time() {
        return GameTime.now(after);
    }

    @Nullable
    Integer session() {
        return GameSession.during(before, after);
    }
}
