package org.ledgerdemain.domain.play;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.history.Answer;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Conflict;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.InsertEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.ReceiveMoney;

/**
 * The corrections that a GM might make.
 *
 * @param reach how many of the newest entries they may name
 */
record SecondThoughts(Game game, Timeline timeline, int reach, Chance chance) {
    private static final String REASON = "It was written down wrong";

    Command correction() {
        int entry = recentEntry();
        Chronicle chronicle = timeline.chronicle();
        if (entry == 1) {
            // It will be refused, and before it there is no game in which to think of a replacement.
            return new CorrectEntry(entry, REASON, null, null);
        }
        if (chronicle.statusOf(entry) == EntryStatus.STRUCK && chance.happens(0.7)) {
            return new CorrectEntry(
                    entry, REASON, List.of(chronicle.entry(entry).step().command()), null);
        }
        return new CorrectEntry(
                entry,
                REASON,
                chance.maybe(0.65, () -> replacement(timeline.beatsOf(entry).get(0))),
                null);
    }

    Command insertion() {
        int after = recentEntry();
        List<Beat> beats = timeline.beatsOf(after);
        return new InsertEntry(
                after,
                "It was forgotten",
                somethingIn(beats.get(beats.size() - 1).after()),
                null);
    }

    /** The same correction, with these conflicts answered too. */
    static Command answering(Command correction, List<Conflict> conflicts, Chance chance) {
        if (correction instanceof InsertEntry it) {
            return new InsertEntry(it.after(), it.reason(), it.command(), answers(it.conflicts(), conflicts, chance));
        }
        var it = (CorrectEntry) correction;
        return new CorrectEntry(it.entry(), it.reason(), it.replacement(), answers(it.conflicts(), conflicts, chance));
    }

    /** A conflict that was answered before and is still there is struck, so that answering comes to an end. */
    private static Map<Integer, Answer> answers(
            @Nullable Map<Integer, Answer> given, List<Conflict> conflicts, Chance chance) {
        var answers = new TreeMap<Integer, Answer>(requireNonNullElse(given, Map.of()));
        for (Conflict conflict : conflicts) {
            boolean stands = conflict.overridable() && !answers.containsKey(conflict.entry()) && chance.happens(0.5);
            answers.put(conflict.entry(), stands ? Answer.Ruling.LET_STAND : Answer.Ruling.STRIKE);
        }
        return answers;
    }

    private int recentEntry() {
        return chance.between(Math.max(1, timeline.size() - reach + 1), timeline.size());
    }

    /** A slip of the pen where the command lends itself to one, and otherwise something else that happened. */
    private List<Instruction> replacement(Beat beat) {
        if (beat.step() == null) {
            return List.of(somethingIn(beat.before()));
        }
        Instruction old = beat.step().command();
        if (old.command() instanceof RollingCommand rolled) {
            return List.of(old.with(rolled.withRoll(chance.between(1, rolled.sides()))));
        }
        if (old.command() instanceof ReceiveMoney treasure) {
            return List.of(old.with(
                    new ReceiveMoney(treasure.caster(), treasure.amount().dividedBy(10))));
        }
        if (old.command() instanceof AdvanceClock) {
            return List.of(old.with(new AdvanceClock(chance.between(1, 9), null, null)), old.with(new BeginDay(null)));
        }
        return chance.happens(0.5) ? List.of(somethingIn(beat.before())) : List.of(old, somethingIn(beat.after()));
    }

    private Instruction somethingIn(Campaign then) {
        return Instruction.of(Repertoire.legal(new Scene(game, then, timeline.size(), chance)));
    }
}
