package org.ledgerdemain.domain.rulebook;

import org.jspecify.annotations.Nullable;

/**
 * A ruling that a campaign can switch.
 *
 * @param byDefault what holds where a rulebook lacks it. With none, every rulebook must have it
 */
public record RuleOption(
        String key, String rule, String meaning, @Nullable Boolean byDefault) {
    public RuleOption(String key, String rule, String meaning) {
        this(key, rule, meaning, null);
    }
}
