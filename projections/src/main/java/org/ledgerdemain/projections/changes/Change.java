package org.ledgerdemain.projections.changes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that differs between two points.
 *
 * @param what a stable code, such as {@code scroll} or {@code memorized}
 * @param id of the debt, project, scroll, book, contact or spell, if it is about one
 * @param aside whether another change says as much, so that a summary leaves this one out
 */
public record Change(String what, @Nullable String id, String words, boolean aside) {
    /** For people. Empty only if there are no changes. */
    public static List<String> summary(List<Change> changes) {
        boolean onlyAsides = changes.stream().allMatch(Change::aside);
        return changes.stream()
                .filter(change -> onlyAsides || !change.aside())
                .map(Change::words)
                .toList();
    }
}
