package org.ledgerdemain.domain.history;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

/**
 * Strikes an entry or puts other commands in its place. Striking an undo or a correction takes back what it did.
 *
 * @param conflicts the answers, by the number of the entry in conflict
 */
@Named("CorrectEntry")
public record CorrectEntry(
        int entry,
        String reason,
        @Nullable List<Instruction> replacement,
        @Nullable Map<Integer, Answer> conflicts) implements HistoryCommand {
    public CorrectEntry {
        Check.range("entry", entry, 1, Limits.ENTRIES);
        Check.text("reason", reason);
        Check.size("replacement", replacement, 0, Limits.REPLACEMENT_COMMANDS);
    }

    @Override
    public Mending mend(Game game, Timeline timeline, boolean secret) {
        var correction = new Correction(game, timeline, reason, secret, conflicts);
        Chronicle chronicle = timeline.chronicle();
        Entry target = correction.find(entry);
        List<Instruction> commands = Lists.orNone(replacement);
        if (entry == 1) {
            throw FIRST_ENTRY_STAYS
                    .because("Entry 1 starts the campaign. Change its rulebook with ChangeRules instead.")
                    .raise();
        }
        List<Amendment> deliberate =
                target.correction().map(HistoryCorrected::deliberate).orElse(List.of());
        if (!deliberate.isEmpty()
                && commands.size() == 1
                && commands.get(0).command().equals(target.command())) {
            deliberate.forEach(amendment -> correction.restore(amendment.entry(), amendment.asserted()));
            return correction.work(
                    chronicle.holdsSteps(entry)
                            ? null
                            : chronicle.reverserOf(entry).orElse(null));
        }
        if (chronicle.holdsSteps(entry)) {
            correction.replace(entry, commands);
            return correction.work(null);
        }
        if (commands.isEmpty() && chronicle.statusOf(entry) == EntryStatus.STRUCK) {
            throw Correction.NO_CHANGE
                    .because("Entry {} is already struck. There is nothing to record.", entry)
                    .raise();
        }
        Chronicle before = chronicle.upTo(entry - 1);
        deliberate.forEach(amendment -> correction.restore(amendment.entry(), before.stepsOf(amendment.entry())));
        if (!commands.isEmpty()) {
            correction.replace(deliberate.get(0).entry(), commands);
        }
        return correction.work(entry);
    }
}
