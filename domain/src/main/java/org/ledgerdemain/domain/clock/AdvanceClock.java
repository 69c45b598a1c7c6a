package org.ledgerdemain.domain.clock;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** C1: moves the clock forward. The hours may exceed 23. The casters named as unrested keep the old day's limits. */
@Named("AdvanceClock")
public record AdvanceClock(
        @Nullable Integer days,
        @Nullable Integer hours,
        @Nullable List<CasterId> unrested) implements ClockCommand {

    public AdvanceClock {
        Check.size("unrested", unrested, 0, Limits.LIST_ITEMS);
        Check.range("days", days, 0, Limits.CLOCK_STEP_DAYS);
        Check.range("hours", hours, 0, (long) Limits.CLOCK_STEP_DAYS * Hours.IN_A_DAY);
        if (requireNonNullElse(days, 0) == 0 && requireNonNullElse(hours, 0) == 0) {
            throw new InvalidField("days", "or hours must be at least 1");
        }
    }

    @Override
    public void decide(Decision decision) {
        GameClock.advance(
                decision,
                new Hours(requireNonNullElse(days, 0) * Hours.IN_A_DAY + requireNonNullElse(hours, 0)),
                unrested);
    }
}
