package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.RefusalType;

/** The commands that make and change casters, members, funds and contacts. */
public sealed interface CasterCommand extends GameCommand
        permits AddCaster,
                AddCasters,
                AddContact,
                AddMember,
                AddFund,
                RenameCaster,
                ChangeLevel,
                ChangeScores,
                RecordDeath,
                RetireCaster,
                ReviveCaster,
                GoAdventuring,
                ComeBack,
                TakeApprentice,
                ReleaseApprentice {

    RefusalType ALREADY_SO = RefusalType.impossible("already-so", "C11", "It is already so");

    static void enterIn(Catalog catalog) {
        catalog.addCommands(CasterCommand.class);
        catalog.addEvents(CasterEvent.class);
    }
}
