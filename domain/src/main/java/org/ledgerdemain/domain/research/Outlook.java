package org.ledgerdemain.domain.research;

import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.money.Coins;

/**
 * What to expect of repeating an attempt until the spell is learned, or is barred with nobody to help.
 *
 * @param money prices and fees
 * @param barredChance the chance of ending barred, in percent
 */
public record Outlook(double attempts, double money, double days, double barredChance) {

    /** For attempts that each take the same money and time. */
    public static Outlook of(double attempts, double barredChance, Coins each, Hours hours) {
        return new Outlook(attempts, attempts * each.value(), attempts * hours.value() / Hours.IN_A_DAY, barredChance);
    }
}
