package org.ledgerdemain.domain.play;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

@Tag("simulation")
@Tag("slow")
class RandomPlayTest {
    static Stream<Table> tables() {
        return Stream.of(Table.goblins(), Table.scrolls(), Table.vancian());
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aFewThousandEntriesHoldEveryCommandAndEveryEventOfTheGame(Table table) {
        Timeline timeline = new RandomPlay(1).play(table.timeline(), 4_000);
        List<Step> steps = steps(timeline);

        assertThat(names(steps.stream().map(step -> step.command().command())))
                .containsAll(possible(table.game(), table.game().commands().keySet()));
        assertThat(names(steps.stream().flatMap(step -> step.events().stream())))
                .containsAll(possible(table.game(), table.game().events().keySet()));
        assertThat(steps).anyMatch(step -> step.command().secret());
        assertThat(steps).anyMatch(step -> step.command().note() != null);
        assertThat(steps).anyMatch(step -> !step.overrides().isEmpty());
        assertThat(Caster.ALL.all(timeline.today())).anyMatch(Caster::npc);
        assertThat(Caster.living(timeline.today())).hasSizeBetween(4, 12);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void mostInstructionsAreAcceptedAndSomeAreNot(Table table) {
        var play = new RandomPlay(2);

        long accepted = Stream.generate(() -> table.when(Table.GM, play.nextAnswered(table.timeline())))
                .limit(400)
                .filter(result -> result.outcome() instanceof Outcome.Accepted)
                .count();

        assertThat(accepted).isBetween(320L, 390L);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aSeedPlaysTheSameGameAgain(Table table) {
        List<Step> steps = steps(new RandomPlay(3).play(table.timeline(), 150));

        assertThat(steps(new RandomPlay(3).play(table.timeline(), 150))).isEqualTo(steps);
        assertThat(steps(new RandomPlay(4).play(table.timeline(), 150))).isNotEqualTo(steps);
    }

    @Test
    void mendingAndOverridesCanBeSwitchedOff() {
        var play = new RandomPlay(5).withoutMending().withOverrides(0);

        assertThat(steps(play.play(Table.goblins().timeline(), 400)))
                .allMatch(step -> step.command().command() instanceof GameCommand
                        && step.command().override() == null);
    }

    /** Each system has the names of common things that none of its rules brings about. */
    private static List<String> possible(Game game, Set<String> names) {
        List<String> assistants = List.of("AssistantLeft", "ModifierChanged", "SpellBarred");
        List<String> books = List.of("SpellWritten", "SpellErased");
        List<List<String>> unused =
                switch (game.system().id()) {
                    case StudyScrollsSystem.ID ->
                        List.of(assistants, books, List.of("DisruptCasting", "CastingDisrupted", "RoundSpent"));
                    case VancianMagic.ID -> List.of(assistants, List.of("AttemptsCarriedOver"));
                    default -> List.of(books);
                };
        return Lists.minus(
                List.copyOf(names), unused.stream().flatMap(List::stream).toList());
    }

    private static List<Step> steps(Timeline timeline) {
        return timeline.chronicle().entriesAfter(0).map(Entry::step).toList();
    }

    private static Set<String> names(Stream<?> things) {
        return things.map(thing -> Catalog.nameOf(thing.getClass()).value()).collect(toSet());
    }
}
