package org.ledgerdemain.domain.rulebook;

import org.jspecify.annotations.Nullable;

/**
 * A price, a time or a bonus that a campaign can change.
 *
 * @param byDefault what holds where a rulebook lacks it. With none, every rulebook must have it
 */
public record RuleNumber(
        String key,
        String rule,
        int least,
        int most,
        @Nullable Integer byDefault) {
    public RuleNumber(String key, String rule, int least, int most) {
        this(key, rule, least, most, null);
    }

    public static RuleNumber price(String key, String rule) {
        return new RuleNumber(key, rule, 0, 1_000_000);
    }

    public static RuleNumber days(String key, String rule) {
        return new RuleNumber(key, rule, 1, 1_000);
    }

    public static RuleNumber bonus(String key, String rule) {
        return new RuleNumber(key, rule, 0, 20);
    }

    public RuleNumber withDefault(int value) {
        return new RuleNumber(key, rule, least, most, value);
    }
}
