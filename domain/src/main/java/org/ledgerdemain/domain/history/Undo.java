package org.ledgerdemain.domain.history;

import java.util.List;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

/** Reverses the newest entry that is neither an undo nor undone. Nothing stands after it, so nothing is decided again. */
@Named("Undo")
public record Undo() implements HistoryCommand {
    @Override
    public Mending mend(Game game, Timeline timeline, Instruction sent) {
        Chronicle now = timeline.chronicle();
        int target = now.undoTarget();
        if (target == 1) {
            throw FIRST_ENTRY_STAYS
                    .because("Only the start of the campaign is left. There is nothing to undo.")
                    .raise();
        }
        Chronicle before = now.upTo(target - 1);
        List<Amendment> done = now.entry(target)
                .correction()
                .map(HistoryCorrected::amendments)
                .orElse(List.of(new Amendment(target, false, List.of(), List.of())));
        List<Amendment> undone = done.stream()
                .map(it -> new Amendment(
                        it.entry(),
                        it.knockOn(),
                        Step.eventsOf(now.stepsOf(it.entry())),
                        it.entry() == target ? List.of() : before.stepsOf(it.entry())))
                .toList();
        return new Mending(this, new HistoryCorrected(null, target, undone), List.of());
    }
}
