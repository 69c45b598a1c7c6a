package org.ledgerdemain.domain.play;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.DomainContextBase;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

/** A campaign of one magic system, and the seed from which it is played. */
record Seeded(String system, long seed) {
    private static final Games GAMES = Games.installed();

    /** Gives each property campaigns of every system. A seed is not shrunk: a smaller one is no simpler a game. */
    static final class Campaigns extends DomainContextBase {
        @Provide
        Arbitrary<Seeded> campaigns() {
            return Combinators.combine(
                            Arbitraries.of(GoblinsAndGreatswords.ID, StudyScrollsSystem.ID, VancianMagic.ID),
                            Arbitraries.longs().withoutEdgeCases())
                    .as(Seeded::new);
        }
    }

    Game game() {
        return GAMES.get(system);
    }

    Timeline start() {
        return new Table(game().system(), Rulebooks.of(system)).timeline();
    }

    RandomPlay player() {
        return new RandomPlay(seed);
    }

    /** A GM who mends about one entry in five. */
    RandomPlay mender() {
        return player().withUndos(0.07)
                .withCorrections(0.14)
                .withInsertions(0.05)
                .withOverrides(0.05)
                .reachingBack(seed % 2 == 0 ? 8 : 80);
    }

    /** The timeline as it was live after each entry, from the first. */
    List<Timeline> played(RandomPlay player, int entries) {
        return Stream.iterate(start(), timeline -> player.play(timeline, 1))
                .limit(entries)
                .toList();
    }

    /** The timeline after every so many entries of ordinary play. */
    List<Timeline> samples(int entries, int every) {
        return played(player(), entries).stream()
                .filter(timeline -> timeline.size() % every == 0)
                .toList();
    }

    Scene scene(Timeline timeline) {
        return new Scene(game(), timeline.today(), timeline.size(), new Chance(seed + timeline.size()));
    }

    Outcome decide(Timeline timeline, Instruction instruction) {
        return Clerk.decide(game(), timeline, Table.GM, instruction, sides -> {
            throw new AssertionError("Every roll is typed");
        });
    }

    /** It must be accepted. */
    Timeline after(Timeline timeline, Instruction instruction) {
        Step step = new Table.Result(decide(timeline, instruction)).thenAccepted();
        return timeline.plus(timeline.draft(step, Table.GM, Instant.EPOCH));
    }

    Timeline after(Timeline timeline, Command command) {
        return after(timeline, Instruction.of(command));
    }
}
