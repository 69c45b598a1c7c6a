package org.ledgerdemain.application.reactions;

/** What becomes of a reactor's commands in one campaign. */
public enum ReactionMode {
    OFF,
    PROPOSE,
    RECORD
}
