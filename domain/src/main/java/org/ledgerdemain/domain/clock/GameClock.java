package org.ledgerdemain.domain.clock;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.ClockStopped;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.QueuedWork;

/** C1: every move of the clock goes through here. */
public final class GameClock {

    private GameClock() {}

    /** C16: the minute stays. */
    public static void advance(Decision decision, Hours hours, @Nullable List<CasterId> unrested) {
        advanceTo(decision, GameTime.now(decision.campaign()).plus(hours), unrested);
    }

    static void advanceTo(Decision decision, GameTime to, @Nullable List<CasterId> unrested) {
        List<CasterId> restless = Lists.orNone(unrested).stream().distinct().toList();
        restless.forEach(id -> Person.named(decision, id));
        GameTime from = GameTime.now(decision.campaign());

        decision.require(
                to.day() <= Limits.LAST_DAY,
                Refusal.LIMIT_REACHED,
                "The clock ends at day {}. Make a shorter move.",
                Limits.LAST_DAY);
        Reminders.requireFewBy(decision, to);
        for (var stop = stopBefore(decision.campaign(), to);
                stop.isPresent();
                stop = stopBefore(decision.campaign(), to)) {
            decision.emit(stop.get());
            decision.settle();
        }
        decision.emit(ClockAdvanced.between(from, to));
        if (to.day() > from.day()) {
            decision.emit(new DawnCame(restless));
        }
        decision.settle();
    }

    static void advanceToDawn(Decision decision, @Nullable List<CasterId> unrested) {
        advanceTo(decision, GameTime.dawnOf(GameTime.now(decision.campaign()).day() + 1), unrested);
    }

    /**
     * C21, C22: queued work and a reminder's debt begin at their own hour. A move with such a stop ahead stops at each project's end too:
     * any may free a worker, and one that ended at a secret reminder's stop would tell its day.
     */
    private static Optional<ClockStopped> stopBefore(Campaign campaign, GameTime end) {
        List<ClockStopped> reminders = Note.ALL.open(campaign).stream()
                .flatMap(note -> note.daysUpTo(end.day())
                        .limit(1)
                        .mapToObj(day -> new ClockStopped(GameTime.dawnOf(day), null, note.id())))
                .filter(stop -> end.isAfter(stop.at()))
                .toList();
        Optional<ClockStopped> project = Bookings.nextToEnd(campaign)
                .filter(any ->
                        !reminders.isEmpty() || !QueuedWork.ALL.open(campaign).isEmpty())
                .map(it -> new ClockStopped(it.endsAt(), it.id(), null));
        return Stream.concat(project.stream(), reminders.stream())
                .filter(stop -> stop.at().isAfter(GameTime.now(campaign)) && end.isAfter(stop.at()))
                .min(Comparator.comparing(ClockStopped::at));
    }
}
