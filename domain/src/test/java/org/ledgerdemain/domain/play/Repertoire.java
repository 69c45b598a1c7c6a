package org.ledgerdemain.domain.play;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

/** All the moves of one magic system, and the choice among them. */
final class Repertoire {
    /** So that a command that few choices make legal is still played about as often as its weight says. */
    private static final int TRIES_OF_A_MOVE = 4;

    private static final Map<String, Repertoire> BY_SYSTEM = Map.of(
            GoblinsAndGreatswords.ID,
            new Repertoire(GoblinMoves.ALL),
            StudyScrollsSystem.ID,
            new Repertoire(ScrollMoves.ALL),
            VancianMagic.ID,
            new Repertoire(VancianMoves.ALL));

    /** Each move, as many times as it weighs. */
    private final List<Move> deck;

    private Repertoire(List<Move> own) {
        deck = Stream.of(
                        TableMoves.ALL,
                        CasterMoves.ALL,
                        MoneyMoves.ALL,
                        PartyMoves.ALL,
                        DungeonMoves.ALL,
                        ItemMoves.ALL,
                        DowntimeMoves.ALL,
                        own)
                .flatMap(List::stream)
                .flatMap(move -> Collections.nCopies(move.weight(), move).stream())
                .toList();
    }

    /** A command that the rules accept. */
    static GameCommand legal(Scene scene) {
        return draw(scene, verdict -> verdict.objection().isEmpty());
    }

    /** A command that the rules refuse. */
    static GameCommand illegal(Scene scene) {
        return draw(scene, verdict -> verdict.objection().isPresent());
    }

    /** A command that only an override gets through. */
    static GameCommand breaching(Scene scene) {
        return draw(
                scene,
                verdict -> verdict instanceof Verdict.Possible
                        && !verdict.breaches().isEmpty());
    }

    /** Gives up on what is wanted where a young campaign has no such command. */
    private static GameCommand draw(Scene scene, Predicate<Verdict> wanted) {
        List<Move> deck = BY_SYSTEM.get(scene.game().system().id()).deck;
        for (int draws = 0; draws < deck.size(); draws++) {
            Move move = scene.chance().oneOf(deck);
            for (int tries = 0; tries < TRIES_OF_A_MOVE; tries++) {
                Optional<GameCommand> command = move.attempt(scene)
                        .map(it -> DowntimeMoves.queuedAtTimes(scene, DungeonMoves.completed(scene, it)))
                        .filter(it -> wanted.test(scene.game().decide(scene.campaign(), MakingCommand.forTrial(it))));
                if (command.isPresent()) {
                    return command.get();
                }
            }
        }
        return new BeginDay(null);
    }
}
