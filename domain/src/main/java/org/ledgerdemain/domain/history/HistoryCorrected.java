package org.ledgerdemain.domain.history;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Named;

/**
 * The one event of an undo or a correction. Only the {@link Timeline} meets it; the state of the game never does.
 *
 * @param insertedAfter where this entry's own steps sit, if it is an insertion
 * @param reverses the entry that this one takes back whole, if it does
 */
@Named("HistoryCorrected")
public record HistoryCorrected(
        @Nullable Integer insertedAfter, @Nullable Integer reverses, List<Amendment> amendments) implements Event {

    /**
     * What one entry stands for from now on.
     *
     * @param knockOn whether the rules brought this about, and not the GM's own hand
     * @param asserted none, if the entry is struck
     */
    public record Amendment(int entry, boolean knockOn, List<Event> retracted, List<Step> asserted) {
        /** Whether the entry still stands for these commands, whatever events they have come to since. */
        boolean stillHoldsIn(Chronicle chronicle) {
            return Step.commandsOf(chronicle.stepsOf(entry)).equals(Step.commandsOf(asserted));
        }
    }

    List<Amendment> deliberate() {
        return amendments.stream().filter(amendment -> !amendment.knockOn()).toList();
    }

    /** None, unless it amends the entry. */
    List<Step> assertedFor(int entry) {
        return amendments.stream()
                .filter(amendment -> amendment.entry() == entry)
                .flatMap(amendment -> amendment.asserted().stream())
                .toList();
    }

    /** The commands that were given for an entry, with the ids that they got if they were accepted. */
    List<Instruction> fillIn(int entry, List<Instruction> given) {
        List<Command> filled = Step.commandsOf(assertedFor(entry));
        return filled.isEmpty()
                ? given
                : IntStream.range(0, given.size())
                        .mapToObj(i -> given.get(i).with(filled.get(i)))
                        .toList();
    }

    @Nullable
    Map<Integer, Answer> fillIn(@Nullable Map<Integer, Answer> answers) {
        if (answers == null) {
            return null;
        }
        var filled = new TreeMap<>(answers);
        filled.replaceAll((entry, answer) -> answer instanceof Answer.Replacement replacement
                ? new Answer.Replacement(fillIn(entry, replacement.commands()))
                : answer);
        return Collections.unmodifiableMap(filled);
    }
}
