package org.ledgerdemain.web.project;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.json.Fields;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Generated;

/** Holds docs/commands.md to each command's record and its comment. */
@Tag(Generated.TAG)
class CommandsPageTest {
    private static final String HEADING = "| Command | System | Fields | Does |\n|---|---|---|---|\n";

    @Test
    void thePageGivesEachCommandWithItsFields() throws IOException {
        Stream<String> common =
                rows(Game.commonCommands().values().stream().filter(type -> type != StartCampaign.class), "both");
        Stream<String> own = Games.installed().all().stream()
                .flatMap(game -> rows(
                        game.commands().values().stream()
                                .filter(type -> !Game.commonCommands().containsValue(type)),
                        game.system().id()));

        Generated.holdTable(
                "docs/commands.md", HEADING, Stream.concat(common, own).toList());
    }

    private static Stream<String> rows(Stream<Class<? extends Command>> commands, String system) {
        return commands.sorted(Comparator.comparing(Class::getPackageName))
                .map(command -> "| `%s` | %s | %s | %s%s |"
                        .formatted(
                                Catalog.nameOf(command).value(),
                                system,
                                fields(command),
                                comment(command),
                                choices(command)));
    }

    private static String fields(Class<?> command) {
        return Arrays.stream(command.getRecordComponents())
                .map(field -> "`" + Fields.spelling(field.getName()) + (Fields.isRequired(field) ? "`" : "?`"))
                .collect(joining(" "));
    }

    private static String choices(Class<?> command) {
        return Arrays.stream(command.getRecordComponents())
                .filter(field -> field.getType().isEnum())
                .map(field -> Arrays.stream(field.getType().getEnumConstants())
                        .map(constant -> Phrase.code((Enum<?>) constant))
                        .collect(joining("`, `", " `" + field.getName() + "` is one of `", "`.")))
                .collect(joining());
    }

    private static String comment(Class<? extends Command> command) {
        String source = Folders.read(Folders.PROJECT.resolve(
                "domain/src/main/java/" + command.getNestHost().getName().replace('.', '/') + ".java"));
        String above = source.substring(
                        0, source.indexOf("@Named(\"" + Catalog.nameOf(command).value() + "\")"))
                .strip();
        assertThat(above).as("the comment that says what %s does", command).endsWith("*/");
        return above.substring(above.lastIndexOf("/**") + 3, above.length() - 2)
                .replaceAll("(\\s*\\R\\s*\\*?)+\\s*", " ")
                .replaceAll("\\{@code (\\w+)}", "`$1`")
                .replaceAll("@param (\\w+) ([^@]*[^@ ])", "`$1`: $2.")
                .strip();
    }
}
