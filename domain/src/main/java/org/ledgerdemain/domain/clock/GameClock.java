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
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.downtime.Queues;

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
        for (Optional<GameTime> stop = stopBefore(decision, to); stop.isPresent(); stop = stopBefore(decision, to)) {
            decision.emit(ClockAdvanced.between(GameTime.now(decision.campaign()), stop.get()));
            decision.settle();
        }
        decision.emit(ClockAdvanced.between(GameTime.now(decision.campaign()), to));
        if (to.day() > from.day()) {
            decision.emit(new DawnCame(restless));
        }
        decision.settle();
    }

    static void advanceToDawn(Decision decision, @Nullable List<CasterId> unrested) {
        advanceTo(decision, GameTime.dawnOf(GameTime.now(decision.campaign()).day() + 1), unrested);
    }

    /** C21, C22: queued work and a reminder's debt begin at their own hour, so the move is made in legs. */
    private static Optional<GameTime> stopBefore(Decision decision, GameTime end) {
        Campaign campaign = decision.campaign();
        return Stream.concat(Queues.nextChance(campaign).stream(), Reminders.next(campaign).stream())
                .filter(stop -> stop.isAfter(GameTime.now(campaign)) && end.isAfter(stop))
                .min(Comparator.naturalOrder());
    }
}
