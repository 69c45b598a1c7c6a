package org.ledgerdemain.domain.rulebook;

/** A table that a campaign can change: rows by level or score, each of so many numbers in a range. */
public record RuleTable(String key, String rule, int columns, int least, int most) {

    public static RuleTable slots(String key, String rule) {
        return new RuleTable(key, rule, Order.HIGHEST, 0, 99);
    }
}
