package org.ledgerdemain.domain.research;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.money.Coins;

/**
 * What to expect of one run of attempts, which ends when the spell is learned or is barred with nobody to help. Worse
 * odds end a run sooner, so two ways are compared by {@code perSuccess}.
 *
 * @param money prices and fees
 * @param barredChance the chance of ending barred, in percent
 * @param perSuccess none, if no run can end with the spell
 */
public record Outlook(
        double attempts,
        double money,
        double days,
        double barredChance,
        @Nullable PerSuccess perSuccess) {
    /** What all runs take together, the barred ones too, for each time that one ends with the spell. */
    public record PerSuccess(double attempts, double money, double days) {}

    public Outlook(double attempts, double money, double days, double barredChance) {
        this(attempts, money, days, barredChance, perSuccess(attempts, money, days, 1 - barredChance / 100));
    }

    /** For attempts that each take the same money and time. */
    public static Outlook of(double attempts, double barredChance, Coins each, Hours hours) {
        return new Outlook(attempts, attempts * each.value(), attempts * hours.value() / Hours.IN_A_DAY, barredChance);
    }

    private static @Nullable PerSuccess perSuccess(double attempts, double money, double days, double learned) {
        return learned > 0 ? new PerSuccess(attempts / learned, money / learned, days / learned) : null;
    }
}
