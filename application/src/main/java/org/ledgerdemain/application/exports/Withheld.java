package org.ledgerdemain.application.exports;

import java.time.Instant;
import java.util.List;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;

/** Stands in a timeline for an entry that a player's export hides, or that cannot be told without one. */
@Named("Withheld")
public record Withheld() implements Command {
    private static final Author NOBODY = new Author("", "", Role.GM, List.of());

    static Entry after(Timeline timeline, String hash) {
        return after(timeline, hash, List.of());
    }

    /** If the timeline ends in a gap, the next entry's own time shows how far the clock moved in it. */
    static Timeline withClockOf(Timeline timeline, Entry next) {
        if (timeline.size() == 0
                || !(timeline.newest().command() instanceof Withheld)
                || next.correction().isPresent()) {
            return timeline;
        }
        GameTime now = GameTime.now(timeline.today());
        GameTime reckoned = Lists.only(ClockAdvanced.class, next.step().events())
                .reduce(now, (time, move) -> move.from(time), (first, last) -> last);
        if (!next.time().isAfter(reckoned)) {
            return timeline;
        }
        var moved = ClockAdvanced.between(reckoned, next.time());
        List<Event> events =
                moved.from(now).day() > now.day() ? List.of(moved, new DawnCame(List.of())) : List.of(moved);
        Timeline before = timeline.asRecordedAt(timeline.size() - 1);
        return before.plus(after(before, timeline.newest().hash(), events));
    }

    private static Entry after(Timeline timeline, String hash, List<Event> events) {
        return timeline.draft(new Step(Instruction.of(new Withheld()), events, List.of()), NOBODY, Instant.EPOCH)
                .withHash(hash);
    }
}
