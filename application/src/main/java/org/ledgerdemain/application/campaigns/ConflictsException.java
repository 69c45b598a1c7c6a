package org.ledgerdemain.application.campaigns;

import java.util.List;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.Conflict;

/** A correction was not recorded, because conflicts are unanswered. */
public final class ConflictsException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Conflict> conflicts;

    ConflictsException(List<Conflict> conflicts) {
        super(null, null, false, false);
        this.conflicts = conflicts;
    }

    public List<Conflict> conflicts() {
        return conflicts;
    }

    public Refusal refusal() {
        return Conflict.UNANSWERED.because(
                "The corrected past refuses {} {}. Answer each in conflicts: strike it, let it stand, or replace it.",
                conflicts.size() == 1 ? "entry" : "entries",
                conflicts.stream()
                        .limit(20)
                        .map(conflict -> String.valueOf(conflict.entry()))
                        .toList());
    }
}
