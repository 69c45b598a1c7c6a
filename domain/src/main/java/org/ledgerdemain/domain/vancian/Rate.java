package org.ledgerdemain.domain.vancian;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.rulebook.RuleNumber;

/** What a kind of work takes for each order of spell. */
record Rate(RuleNumber price, RuleNumber days) {
    static Rate perOrder(String work, String rule, int price, int days) {
        return new Rate(
                RuleNumber.price(work + "-price-per-order", rule).withDefault(price),
                RuleNumber.days(work + "-days-per-order", rule).withDefault(days));
    }

    Receipt of(Decision decision, long orders) {
        return of(decision, orders, null, null);
    }

    /** The GM's own price or time takes the place of the rate. */
    Receipt of(Decision decision, long orders, @Nullable Coins setPrice, @Nullable Integer setDays) {
        long time = setDays == null ? orders * decision.rules().number(days) : setDays;
        decision.require(
                time <= Limits.CLOCK_STEP_DAYS,
                Refusal.LIMIT_REACHED,
                "This would take {} days, and work takes up to {}. Do less at once.",
                time,
                Limits.CLOCK_STEP_DAYS);
        return Receipt.flat(
                price.rule(), setPrice == null ? orders * decision.rules().number(price) : setPrice.value(), (int)
                        time);
    }
}
