package org.ledgerdemain.domain.subscribers;

import org.ledgerdemain.domain.history.Role;

/**
 * A view of one's own, which the ledger keeps equal to the corrected timeline. It is handed only the events that stand, in the
 * order of the game, and so never meets a correction. Name the class in this interface's services file.
 */
public sealed interface CustomProjection permits Fold, AnnotatedProjection {
    /** Lower-case letters, digits and hyphens. Its result is read under {@code /projections/NAME}. */
    String name();

    /** The least role that may read it. Only a GM's projection is handed the events that are hidden from the table. */
    default Role role() {
        return Role.PLAYER;
    }
}
