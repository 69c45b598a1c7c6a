package org.ledgerdemain.domain.clock;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * C16: moves the clock by turns of ten minutes.
 *
 * @param turns 1 if left out
 */
@Named("PassTurns")
public record PassTurns(@Nullable Integer turns, @Nullable List<CasterId> unrested) implements ClockCommand {
    public PassTurns {
        Check.range("turns", turns, 1, Limits.TURNS);
        Check.size("unrested", unrested, 0, Limits.LIST_ITEMS);
    }

    public Turns length() {
        return new Turns(requireNonNullElse(turns, 1));
    }

    @Override
    public void decide(Decision decision) {
        GameClock.advanceTo(decision, GameTime.now(decision.campaign()).plus(length()), unrested);
    }
}
