package org.ledgerdemain.domain.history;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

/**
 * Strikes an entry or puts other commands in its place. Striking an undo or a correction takes back what it did, and
 * any struck entry comes back when it is corrected with its own command.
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
    public Mending mend(Game game, Timeline timeline, Instruction sent) {
        Edit edit = edit(timeline.chronicle());
        return new Correction(game, timeline, sent, edit, reason, conflicts).work(event -> filledIn(edit, event));
    }

    private Edit edit(Chronicle chronicle) {
        if (entry == 1) {
            throw FIRST_ENTRY_STAYS
                    .because("Entry 1 starts the campaign. Change its rulebook with ChangeRules instead.")
                    .raise();
        }
        Entry target = chronicle.find(entry);
        List<Instruction> commands = Lists.orNone(replacement);
        Optional<HistoryCorrected> earlier = target.correction();
        if (earlier.isPresent() && Instruction.commandsOf(commands).equals(List.of(target.command()))) {
            return bringingBack(chronicle, earlier.get());
        }
        return chronicle.holdsSteps(entry)
                ? Edit.replacing(entry, commands)
                : takingBack(chronicle, earlier.orElseThrow(), commands);
    }

    /** Does again what an undo, a correction or an insertion did by hand, answers to its conflicts included. */
    private Edit bringingBack(Chronicle chronicle, HistoryCorrected earlier) {
        Map<Integer, List<Step>> restored =
                earlier.deliberate().stream().collect(toMap(Amendment::entry, Amendment::asserted));
        return new Edit(
                Map.of(),
                restored,
                null,
                chronicle.holdsSteps(entry) ? null : chronicle.reverserOf(entry).orElse(null));
    }

    /**
     * Takes back what an undo or a correction did by hand, except to entries that a later one has changed again. Any
     * new commands go to the entry that it was about.
     */
    private Edit takingBack(Chronicle chronicle, HistoryCorrected earlier, List<Instruction> commands) {
        if (commands.isEmpty() && chronicle.statusOf(entry) == EntryStatus.STRUCK) {
            throw Correction.NO_CHANGE
                    .because("Entry {} is already struck. There is nothing to record.", entry)
                    .raise();
        }
        Chronicle before = chronicle.upTo(entry - 1);
        Map<Integer, List<Step>> restored = earlier.deliberate().stream()
                .filter(amendment -> amendment.stillHoldsIn(chronicle))
                .collect(toMap(Amendment::entry, amendment -> before.stepsOf(amendment.entry())));
        int subject = earlier.deliberate().get(0).entry();
        if (commands.isEmpty() && restored.isEmpty()) {
            throw Correction.NO_CHANGE
                    .because(
                            "Entry {} has been corrected again since entry {}. Correct it as it stands now.",
                            subject,
                            entry)
                    .raise();
        }
        return new Edit(commands.isEmpty() ? Map.of() : Map.of(subject, commands), restored, null, entry);
    }

    private CorrectEntry filledIn(Edit edit, HistoryCorrected event) {
        List<Instruction> filled = edit.replaced().entrySet().stream()
                .flatMap(replaced -> event.fillIn(replaced.getKey(), replaced.getValue()).stream())
                .toList();
        return new CorrectEntry(entry, reason, filled.isEmpty() ? replacement : filled, event.fillIn(conflicts));
    }
}
