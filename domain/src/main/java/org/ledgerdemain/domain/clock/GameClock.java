package org.ledgerdemain.domain.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;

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
        decision.emit(ClockAdvanced.between(from, to));
        if (to.day() > from.day()) {
            decision.emit(new DawnCame(restless));
        }
    }

    static void advanceToDawn(Decision decision, @Nullable List<CasterId> unrested) {
        advanceTo(decision, GameTime.dawnOf(GameTime.now(decision.campaign()).day() + 1), unrested);
    }
}
