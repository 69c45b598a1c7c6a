package org.ledgerdemain.domain.items;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Internal;

/** C19: the commands that place, use, count and move magic items. */
public sealed interface ItemCommand extends GameCommand permits PlaceItem, UseItem, SetCharges, ItemCustodyCommand {
    @Internal
    static void enterIn(Catalog catalog) {
        catalog.addCommands(ItemCommand.class);
        catalog.addEvents(ItemEvent.class);
    }
}
