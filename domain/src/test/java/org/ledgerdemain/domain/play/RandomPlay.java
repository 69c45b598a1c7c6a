package org.ledgerdemain.domain.play;

import java.time.Instant;
import java.util.List;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Conflict;
import org.ledgerdemain.domain.history.HistoryCommand;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Undo;

/**
 * A GM who plays either magic system at random: every command, mostly legal, with every die typed in. The same seed,
 * options and timelines give the same instructions. Each rate is a share of the instructions, and 0 switches it off.
 */
public final class RandomPlay {
    private static final Games GAMES = Games.installed();
    private static final List<String> NOTES =
            List.of("By candlelight", "At the Café Müller", "Two lines,\n\"quoted\" <b>&</b> 🎲");

    private final Chance chance;
    private double mistakes = 0.08;
    private double overrides = 0.02;
    private double secrets = 0.04;
    private double undos = 0.02;
    private double corrections = 0.02;
    private double insertions = 0.01;
    private int reach = 40;

    public RandomPlay(long seed) {
        chance = new Chance(seed);
    }

    /** Commands that the rules refuse. */
    public RandomPlay withMistakes(double rate) {
        mistakes = rate;
        return this;
    }

    /** With none, no conflict is let stand either. */
    public RandomPlay withOverrides(double rate) {
        overrides = rate;
        return this;
    }

    public RandomPlay withSecrets(double rate) {
        secrets = rate;
        return this;
    }

    public RandomPlay withUndos(double rate) {
        undos = rate;
        return this;
    }

    public RandomPlay withCorrections(double rate) {
        corrections = rate;
        return this;
    }

    public RandomPlay withInsertions(double rate) {
        insertions = rate;
        return this;
    }

    /** No undos, corrections or insertions. */
    public RandomPlay withoutMending() {
        return withUndos(0).withCorrections(0).withInsertions(0);
    }

    /** Corrections and insertions name only the newest so many entries. */
    public RandomPlay reachingBack(int entries) {
        reach = entries;
        return this;
    }

    /** What the GM sends next to a campaign that has started. It may be refused, or meet conflicts. */
    public Instruction next(Timeline timeline) {
        Instruction bare = choose(timeline);
        return new Instruction(
                bare.command(), chance.maybe(0.1, () -> chance.oneOf(NOTES)), chance.happens(secrets), bare.override());
    }

    /** The correction again, with each conflict struck or let stand. What stands may bring new conflicts. */
    public Instruction answer(Instruction correction, Outcome.Conflicted outcome) {
        List<Conflict> conflicts = outcome.conflicts().stream()
                .map(it -> new Conflict(it.entry(), it.refusal(), it.overridable() && overrides > 0))
                .toList();
        return correction.with(SecondThoughts.answering(correction.command(), conflicts, chance));
    }

    /** As {@link #next}, with every conflict answered. It may still be refused. */
    public Instruction nextAnswered(Timeline timeline) {
        Instruction instruction = next(timeline);
        while (instruction.command() instanceof HistoryCommand
                && decide(timeline, instruction) instanceof Outcome.Conflicted conflicted) {
            instruction = answer(instruction, conflicted);
        }
        return instruction;
    }

    /** Plays on in memory until so many more entries are recorded. They have no hashes. */
    public Timeline play(Timeline start, int entries) {
        Timeline timeline = start;
        while (timeline.size() < start.size() + entries) {
            if (decide(timeline, nextAnswered(timeline)) instanceof Outcome.Accepted accepted) {
                timeline = timeline.plus(timeline.draft(accepted.step(), Table.GM, Instant.EPOCH));
            }
        }
        return timeline;
    }

    private Instruction choose(Timeline timeline) {
        Game game = GAMES.of(timeline.today());
        var thoughts = new SecondThoughts(game, timeline, reach, chance);
        var scene = new Scene(game, timeline.today(), timeline.size(), chance);
        if (chance.happens(undos)) {
            return Instruction.of(new Undo());
        }
        if (chance.happens(corrections)) {
            return Instruction.of(thoughts.correction());
        }
        if (chance.happens(insertions)) {
            return Instruction.of(thoughts.insertion());
        }
        if (chance.happens(overrides)) {
            return Instruction.of(Repertoire.breaching(scene)).overriding("It makes the better story");
        }
        return Instruction.of(chance.happens(mistakes) ? Repertoire.illegal(scene) : Repertoire.legal(scene));
    }

    private static Outcome decide(Timeline timeline, Instruction instruction) {
        return Clerk.preview(GAMES.of(timeline.today()), timeline, Table.GM, instruction);
    }
}
