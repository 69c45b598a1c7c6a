package org.ledgerdemain.domain.history;

import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;

/** A later entry that the corrected past refuses. */
public record Conflict(int entry, Refusal refusal, boolean overridable) {
    public static final RefusalType UNANSWERED =
            RefusalType.of(RefusalType.Kind.CONFLICT, "correction-conflicts", "Later entries conflict");
}
