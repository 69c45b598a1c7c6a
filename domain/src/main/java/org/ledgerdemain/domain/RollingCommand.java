package org.ledgerdemain.domain;

import org.jspecify.annotations.Nullable;

/** A command that needs a die, typed in from the table or left for the server to roll (C6). */
public interface RollingCommand extends GameCommand {

    int sides();

    @Nullable
    Integer roll();

    RollingCommand withRoll(int roll);
}
