package org.ledgerdemain.domain.clock;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;

/** The commands that move the clock, and that open and close game sessions. */
public sealed interface ClockCommand extends GameCommand
        permits AdvanceClock, PassTurns, BeginDay, BeginMorning, AdvanceToNext, OpenSession, CloseSession {

    static void enterIn(Catalog catalog) {
        catalog.addCommands(ClockCommand.class);
        catalog.addEvents(ClockEvent.class);
        Reminders.enterIn(catalog);
    }
}
