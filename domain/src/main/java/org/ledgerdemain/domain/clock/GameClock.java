package org.ledgerdemain.domain.clock;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;

/** C1: every move of the clock goes through here. */
public final class GameClock {

    private GameClock() {}

    public static void advance(Decision decision, Hours hours, @Nullable List<CasterId> unrested) {
        List<CasterId> restless = Lists.orNone(unrested).stream().distinct().toList();
        restless.forEach(id -> decision.find(Caster.ALL, id));
        GameTime from = GameTime.now(decision.campaign());
        GameTime to = from.plus(hours);
        decision.require(
                to.day() <= Limits.LAST_DAY,
                Refusal.LIMIT_REACHED,
                "The clock ends at day {}. Make a shorter move.",
                Limits.LAST_DAY);
        decision.emit(new ClockAdvanced(hours));
        if (to.day() > from.day()) {
            decision.emit(new DawnCame(restless));
        }
    }

    static void advanceToDawn(Decision decision, @Nullable List<CasterId> unrested) {
        GameTime now = GameTime.now(decision.campaign());
        advance(decision, now.until(GameTime.dawnOf(now.day() + 1)), unrested);
    }
}
