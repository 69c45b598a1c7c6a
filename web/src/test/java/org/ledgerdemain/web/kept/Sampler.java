package org.ledgerdemain.web.kept;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;

/** A short campaign with every kind of command and event that long random play comes to. */
final class Sampler {
    private static final int LONG_PLAY = 8_000;

    private final Game game;
    private final Timeline start;

    Sampler(Game game, Timeline start) {
        this.game = game;
        this.start = start;
    }

    /** Drops ever smaller stretches of the play, as long as no kind goes missing with them. Corrections come last, since they name entries by number. */
    List<Instruction> commands() {
        List<Instruction> kept = commandsOf(new RandomPlay(1).withoutMending().play(start, LONG_PLAY));
        Set<Class<?>> kinds = kindsIn(replay(kept));
        for (int stretch = LONG_PLAY / 2; stretch > 0; stretch /= 2) {
            for (int end = kept.size(); end > 0; end = Math.min(kept.size(), end - stretch)) {
                Timeline shorter = replay(Stream.concat(
                                kept.stream().limit(Math.max(0, end - stretch)),
                                kept.stream().skip(end))
                        .toList());
                kept = kindsIn(shorter).containsAll(kinds) ? commandsOf(shorter) : kept;
            }
        }
        return commandsOf(new RandomPlay(1)
                .withUndos(0.2)
                .withCorrections(0.4)
                .withInsertions(0.4)
                .reachingBack(15)
                .play(replay(kept), 12));
    }

    private Timeline replay(List<Instruction> commands) {
        Timeline timeline = start;
        for (Instruction command : commands) {
            if (Clerk.preview(game, timeline, Table.GM, command) instanceof Outcome.Accepted accepted) {
                timeline = timeline.plus(timeline.draft(accepted.step(), Table.GM, Instant.EPOCH));
            }
        }
        return timeline;
    }

    private List<Instruction> commandsOf(Timeline timeline) {
        return timeline.chronicle()
                .entriesAfter(start.size())
                .map(entry -> entry.step().command())
                .toList();
    }

    private static Set<Class<?>> kindsIn(Timeline timeline) {
        return timeline.chronicle()
                .entriesAfter(0)
                .flatMap(entry -> Stream.concat(Stream.of(entry.command()), entry.step().events().stream()))
                .map(Object::getClass)
                .collect(toSet());
    }
}
