package org.ledgerdemain.domain.downtime;

import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Receipt}.
 *
 * @param what a stable code, such as {@code similar-spell}
 * @param of the id of the spell, caster or list that the line comes from
 */
public record Term(
        String rule, String what, long value, @Nullable String of) {

    public static Term of(String rule, String what, long value) {
        return new Term(rule, what, value, null);
    }
}
