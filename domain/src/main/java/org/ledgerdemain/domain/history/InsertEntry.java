package org.ledgerdemain.domain.history;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;

/** Puts a command that was forgotten straight after an entry. It is known by the number of this one. */
@Named("InsertEntry")
public record InsertEntry(
        int after,
        String reason,
        Instruction command,
        @Nullable Map<Integer, Answer> conflicts) implements HistoryCommand {
    public InsertEntry {
        Check.range("after", after, 1, Limits.ENTRIES);
        Check.text("reason", reason);
    }

    @Override
    public Mending mend(Game game, Timeline timeline, Instruction sent) {
        int number = timeline.size() + 1;
        Edit edit = Edit.inserting(number, timeline.chronicle().find(after).number(), command);
        return new Correction(game, timeline, sent, edit, reason, conflicts)
                .work(event -> new InsertEntry(
                        after, reason, event.fillIn(number, List.of(command)).get(0), event.fillIn(conflicts)));
    }
}
