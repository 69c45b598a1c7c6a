package org.ledgerdemain.domain.rulebook;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;

/**
 * A table that a campaign can change: rows by level or score, each of so many numbers in a range.
 *
 * @param byDefault the rows that hold where a rulebook lacks it. With none, every rulebook must have it
 * @param fewestColumns a row may stop after so many, and the rest are then 0
 */
public record RuleTable(
        String key,
        String rule,
        int columns,
        int least,
        int most,
        @Nullable Map<Integer, List<Integer>> byDefault,
        int fewestColumns) {
    public RuleTable(
            String key,
            String rule,
            int columns,
            int least,
            int most,
            @Nullable Map<Integer, List<Integer>> byDefault) {
        this(key, rule, columns, least, most, byDefault, columns);
    }

    public RuleTable(String key, String rule, int columns, int least, int most) {
        this(key, rule, columns, least, most, null);
    }

    public static RuleTable slots(String key, String rule) {
        return new RuleTable(key, rule, Order.HIGHEST, 0, Limits.SLOTS);
    }

    /** With a row for as many of the nine orders as it needs. */
    public static RuleTable slotsOfAnyOrder(String key, String rule) {
        return new RuleTable(key, rule, Order.MOST, 0, Limits.SLOTS, null, 1);
    }

    public RuleTable withDefault(Map<Integer, List<Integer>> rows) {
        return new RuleTable(key, rule, columns, least, most, rows, fewestColumns);
    }
}
