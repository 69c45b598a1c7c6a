package org.ledgerdemain.projections.journal;

import org.jspecify.annotations.Nullable;

/**
 * One line in the history of a figure.
 *
 * @param amount for a purse or a debt, by how much it changed
 * @param balance for a purse or a debt, what it came to
 */
public record Line(
        int entry,
        int day,
        int hour,
        String change,
        @Nullable Long amount,
        @Nullable Long balance) {}
