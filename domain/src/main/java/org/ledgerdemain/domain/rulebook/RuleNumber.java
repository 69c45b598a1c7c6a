package org.ledgerdemain.domain.rulebook;

/** A price, a time or a bonus that a campaign can change. */
public record RuleNumber(String key, String rule, int least, int most) {

    public static RuleNumber price(String key, String rule) {
        return new RuleNumber(key, rule, 0, 1_000_000);
    }

    public static RuleNumber days(String key, String rule) {
        return new RuleNumber(key, rule, 1, 1_000);
    }

    public static RuleNumber bonus(String key, String rule) {
        return new RuleNumber(key, rule, 0, 20);
    }
}
