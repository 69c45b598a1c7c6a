package org.ledgerdemain.projections.journal;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.projections.secrecy.Secrecy;

/**
 * One line in the history of a figure.
 *
 * @param amount for a purse or a debt, by how much it changed
 * @param balance for a purse or a debt, what it came to
 * @param note of its entry
 * @param corrected whether its entry has been restated since it was recorded
 * @param inserted whether its entry was put in afterwards
 */
public record Line(
        int entry,
        int day,
        int hour,
        int minute,
        String change,
        @Nullable Long amount,
        @Nullable Long balance,
        @Nullable String note,
        boolean corrected,
        boolean inserted,
        @Nullable Secrecy secrecy) {}
