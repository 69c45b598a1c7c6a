package org.ledgerdemain.domain.history;

import java.util.List;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;

/** The GM's answer to a {@link Conflict}. */
public sealed interface Answer {
    /** The answers that are one word. */
    enum Ruling implements Answer {
        STRIKE,
        /** As an override, where C11 allows one. */
        LET_STAND
    }

    /** Other commands take the entry's place. */
    record Replacement(List<Instruction> commands) implements Answer {
        public Replacement {
            Check.size("", commands, 1, Limits.REPLACEMENT_COMMANDS);
        }
    }
}
