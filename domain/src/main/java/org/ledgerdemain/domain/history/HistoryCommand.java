package org.ledgerdemain.domain.history;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusalType;

/** The commands that mend the past. Each is a new entry; nothing that is stored changes. */
public sealed interface HistoryCommand extends Command permits Undo, CorrectEntry, InsertEntry {
    RefusalType FIRST_ENTRY_STAYS = RefusalType.of(RefusalType.Kind.IMPOSSIBLE, "first-entry-stays", "Entry 1 stays");

    static void enterIn(Catalog catalog) {
        catalog.addCommands(HistoryCommand.class);
        catalog.addEvents(HistoryCorrected.class);
    }

    /** Works out what the command does to earlier entries. The instruction is the one that carries it. */
    Mending mend(Game game, Timeline timeline, Instruction sent);

    /** The GM's answers, by the number of the entry in conflict. */
    default @Nullable Map<Integer, Answer> conflicts() {
        return null;
    }
}
