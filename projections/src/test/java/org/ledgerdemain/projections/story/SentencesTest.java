package org.ledgerdemain.projections.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;

class SentencesTest {
    @Test
    void everyEventOfTheGameHasASentence() {
        for (Game game : Games.installed().all()) {
            assertThat(game.events().values().stream().filter(GameEvent.class::isAssignableFrom))
                    .isNotEmpty()
                    .filteredOn(type -> !Sentences.covers(game, type))
                    .isEmpty();
        }
    }

    @Test
    void everySentenceOfRandomPlayIsWhole() {
        for (Table table : List.of(Table.goblins(), Table.scrolls(), Table.vancian())) {
            Timeline timeline = new RandomPlay(11).withoutMending().play(table.timeline(), 600);

            assertThat(timeline.beatsFrom(1)
                            .flatMap(beat -> Telling.of(table.game(), beat).stream())
                            .map(telling -> telling.sentence().words()))
                    .allSatisfy(words -> assertThat(words)
                            .matches("(?s)\\P{Ll}.*\\.")
                            .doesNotContain("{}", "null", "[", "  ", " .", " ,"));
        }
    }
}
