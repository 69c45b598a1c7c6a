package org.ledgerdemain.application.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;

/** The files that show the stored form of each event and command. */
final class Approved {
    static final Path FOLDER = Path.of("src/test/resources/approved");

    /** One type, the game that has it, and its file. */
    record Sample(Class<?> type, Game game, Path file) {
        ObjectNode tree() throws IOException {
            assertThat(file)
                    .as("Every stored type has an approved file. Write one, with every field set")
                    .exists();
            return Office.JSON.stored().readValue(file.toFile(), ObjectNode.class);
        }

        @Override
        public String toString() {
            return FOLDER.relativize(file).toString();
        }
    }

    private Approved() {}

    static List<Sample> events() {
        return samples(game -> game.events().values().stream().map(type -> sample("events", type, game)));
    }

    static List<Sample> commands() {
        return samples(game -> game.commands().values().stream()
                .map(type -> sample(
                        Game.commonCommands().containsValue(type)
                                ? "commands"
                                : "commands/" + game.system().id(),
                        type,
                        game)));
    }

    static Sample closing() {
        return sample(".", EntryRecorded.class, Office.GAMES.get(GoblinsAndGreatswords.ID));
    }

    private static Sample sample(String folder, Class<?> type, Game game) {
        return new Sample(
                type,
                game,
                FOLDER.resolve(folder)
                        .resolve(Catalog.nameOf(type).value() + ".json")
                        .normalize());
    }

    private static List<Sample> samples(Function<Game, Stream<Sample>> ofGame) {
        var seen = new HashSet<Class<?>>();
        return Office.GAMES.all().stream()
                .flatMap(ofGame)
                .filter(sample -> seen.add(sample.type()))
                .toList();
    }
}
