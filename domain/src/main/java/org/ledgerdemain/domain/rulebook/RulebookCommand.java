package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;

/** The commands that set and change a campaign's rulebook. */
public sealed interface RulebookCommand extends GameCommand permits StartCampaign, DefineSpell, ChangeRules {

    static void enterIn(Catalog catalog) {
        catalog.addCommands(RulebookCommand.class);
        catalog.addEvents(RulebookEvent.class);
    }
}
