package org.ledgerdemain.application.rulebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.application.Office.RULEBOOKS;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

class RulebookFilesTest {
    private static final Rulebook SCROLLS = RULEBOOKS.find("study-scrolls").orElseThrow();

    @ParameterizedTest
    @ValueSource(strings = {GoblinsAndGreatswords.ID, StudyScrollsSystem.ID, VancianMagic.ID})
    void aBuiltInRulebookIsWhatAPlainYamlReaderMakesOfIt(String id) {
        assertThat(RULEBOOKS.find(id)).contains(Rulebooks.of(id));
    }

    @Test
    void everyBuiltInRulebookReadsBackAsItWasWritten() {
        assertThat(RULEBOOKS.builtIn())
                .containsExactly("goblins-and-greatswords", "study-scrolls", "study-scrolls-one-bonus-slot", "vancian");
        assertThat(RULEBOOKS.find("../rulebooks/study-scrolls")).isEmpty();
        for (String id : RULEBOOKS.builtIn()) {
            Rulebook book = RULEBOOKS.find(id).orElseThrow();
            assertThat(read(RulebookFiles.write(book))).isEqualTo(book);
        }
        assertThat(RulebookFiles.write(SCROLLS))
                .contains(
                        "\n    4: [4, 2, 0, 0, 0, 0]\n",
                        "\n  - {spell: sleep, name: Sleep, order: 1, lists: [magic-user]}\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "No",
                "~",
                "1e3",
                "007",
                "a: b # c",
                "'\"{[,",
                "Огненный шар 🔥",
                "- x",
                "*star",
                " padded ",
                "<<",
                "a\u2028b",
                "a\u00a0"
            })
    void anyNameSurvivesTheRoundTrip(String name) {
        var spell = new Spell(
                new SpellId("123"),
                name,
                Order.FIRST,
                List.of("cleric"),
                name,
                name + "\n\n\tand more\r\n",
                false,
                true,
                true);
        Rulebook book = SCROLLS.with(
                new RuleChanges(name, name, null, null, null, Map.of("cleric", Map.of(1, name)), List.of(spell), null));

        assertThat(read(RulebookFiles.write(book))).isEqualTo(book);
    }

    @Test
    void rowsAreWrittenInTheOrderOfTheirLevelsHoweverTheyWereStored() throws IOException {
        Rulebook resorted = Office.JSON
                .stored()
                .readValue(Hashes.canonical(Office.JSON.stored().valueToTree(SCROLLS)), Rulebook.class);

        assertThat(RulebookFiles.write(resorted)).contains("    9: Sorcerer\n    10: Necromancer\n");
    }

    @Test
    void aPresetChangesOnlyWhatItNames() {
        Rulebook preset = RULEBOOKS.find("study-scrolls-one-bonus-slot").orElseThrow();

        assertThat(RuleChanges.between(SCROLLS, preset))
                .isEqualTo(new RuleChanges(
                        "Study scrolls with one bonus slot",
                        null,
                        null,
                        null,
                        Map.of("bonus-slots", Map.of(13, List.of(1, 0, 0, 0, 0, 0))),
                        null,
                        null,
                        null));
    }

    @Test
    void aFileAsPeopleTypeItMeansTheSame() {
        String typed = """
                \ufeffExtends: Study Scrolls
                Numbers:
                  First_Order_Investment: 2,500
                options: {cleric retries broken spell: Yes}
                spells:
                  - name: Sürge
                    level: '2'
                    lists: Magic User, Cleric
                    family:
                """.replace("\n", "\r\n");
        var surge = new Spell(
                new SpellId("surge"),
                "Sürge",
                new Order(2),
                List.of("magic-user", "cleric"),
                null,
                null,
                null,
                null,
                null);

        assertThat(read(typed))
                .isEqualTo(SCROLLS.with(new RuleChanges(
                        null,
                        null,
                        Map.of("cleric-retries-broken-spell", true),
                        Map.of("first-order-investment", 2500),
                        null,
                        null,
                        List.of(surge),
                        null)));
        assertThat(RULEBOOKS.read(typed.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(read(typed));
        assertThatThrownBy(() -> RULEBOOKS.read(typed.substring(1).getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void spellsCanShareFieldsThroughAMergeKey() {
        Rulebook book = read("""
                extends: study-scrolls
                spells:
                  - &hex {name: Hex, order: 2, lists: [cleric]}
                  - {<<: *hex, name: Jinx}
                """);

        assertThat(book.spells())
                .endsWith(new Spell(
                        new SpellId("jinx"), "Jinx", new Order(2), List.of("cleric"), null, null, null, null, null));
    }

    @Test
    void anEditedDownloadBecomesTheLeastHouseRule() {
        String edited = RulebookFiles.write(SCROLLS)
                .replace("study-hours: 1", "study-hours: 2")
                .replaceFirst(".*spell: sleep,.*\n", "");

        assertThat(RULEBOOKS.changesTo(SCROLLS, edited.getBytes(UTF_8)).changes())
                .isEqualTo(new RuleChanges(
                        null, null, null, Map.of("study-hours", 2), null, null, null, List.of(new SpellId("sleep"))));
        assertThat(Office.refusalOf(
                                () -> RULEBOOKS.changesTo(SCROLLS, "extends: goblins-and-greatswords".getBytes(UTF_8)))
                        .detail())
                .startsWith("system is goblins-and-greatswords, and this campaign plays study-scrolls.");
    }

    @Test
    void theExampleInTheDocsIsSound() throws IOException {
        Rulebook book = read(Files.readString(Path.of("../docs/formats.md"))
                .split("```yaml", -1)[1]
                .split("```", -1)[0]);

        assertThat(book.spells()).hasSize(SCROLLS.spells().size() + 1);
    }

    private static Rulebook read(String file) {
        return RULEBOOKS.read(file.getBytes(UTF_8));
    }
}
