package org.ledgerdemain.domain.money;

import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.clock.Hours;

/** C4: simple interest, a percentage of the unpaid principal for each full period of days. */
public record Interest(int percent, int everyDays) {

    public Interest {
        Check.range("percent", percent, 0, 100);
        Check.range("everyDays", everyDays, 1, Limits.CLOCK_STEP_DAYS);
    }

    /** Each period's interest is rounded up by itself. */
    Coins on(Coins principal, int periods) {
        return principal.times(percent).dividedBy(100).times(periods);
    }

    int periodsIn(Hours age) {
        return age.value() / Hours.ofDays(everyDays).value();
    }
}
