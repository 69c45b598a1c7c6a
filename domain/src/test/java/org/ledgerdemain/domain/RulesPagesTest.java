package org.ledgerdemain.domain;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

/** Holds the pages under docs/rules to the tests and to the rulebooks. */
class RulesPagesTest {
    private static final Path PAGES = Path.of("../docs/rules");
    private static final Pattern RULE_HEADING = Pattern.compile("(?m)^## ([A-Z]\\d+) ");
    private static final Pattern COMMAND = Pattern.compile("`([A-Z][A-Za-z]+)`");
    private static final Pattern RULE_TESTED = Pattern.compile("@DisplayName\\(\\s*\"([A-Z]\\d+): ");

    @Test
    void everyRuleHasATestAndEveryTestsRuleIsOnAPage() throws IOException {
        assertThat(matches(Path.of("src/test/java"), RULE_TESTED))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(matches(PAGES, RULE_HEADING));
    }

    @ParameterizedTest
    @ValueSource(strings = {GoblinsAndGreatswords.ID, StudyScrollsSystem.ID, VancianMagic.ID})
    void everyOptionNumberAndTableIsOnItsSystemsPageWithItsRuleAndDefault(String system) throws IOException {
        String page = Files.readString(PAGES.resolve(system + ".md")) + Files.readString(PAGES.resolve("party.md"));
        RulebookShape shape = Games.installed().get(system).system().shape();
        Rulebook rules = Rulebooks.of(system);
        shape.options()
                .forEach(it -> assertThat(page).contains(row(it.key(), it.rule(), rules.isOn(it) ? "on" : "off")));
        shape.numbers()
                .forEach(it -> assertThat(page).contains(row(it.key(), it.rule(), Phrase.number(rules.number(it)))));
        shape.tables().forEach(it -> assertThat(page).contains(row(it.key(), it.rule())));
    }

    @ParameterizedTest
    @ValueSource(strings = {GoblinsAndGreatswords.ID, StudyScrollsSystem.ID, VancianMagic.ID})
    void thePagesNameOnlyCommandsOfTheGame(String system) throws IOException {
        String pages = Files.readString(PAGES.resolve("common.md"))
                + Files.readString(PAGES.resolve("party.md"))
                + Files.readString(PAGES.resolve(system + ".md"));
        Set<String> named =
                COMMAND.matcher(pages).results().map(match -> match.group(1)).collect(toSet());
        List<String> commands = Games.installed().get(system).commands().entrySet().stream()
                .filter(command -> GameCommand.class.isAssignableFrom(command.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        assertThat(named).isNotEmpty().isSubsetOf(commands);
    }

    private static String row(String key, String... cells) {
        return "| `" + key + "` | " + String.join(" | ", cells) + " |";
    }

    private static Set<String> matches(Path folder, Pattern pattern) throws IOException {
        var found = new TreeSet<String>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                pattern.matcher(Files.readString(file)).results().forEach(match -> found.add(match.group(1)));
            }
        }
        return found;
    }
}
