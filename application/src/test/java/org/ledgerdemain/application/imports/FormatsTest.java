package org.ledgerdemain.application.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.application.imports.Importer.omissions;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.imports.reading.Question;
import org.ledgerdemain.application.imports.reading.TableMapping;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.rulebook.SpellDuration;

/** Every format of a table gives what the clean file gives. */
class FormatsTest {
    private static final String CLEAN = "Spell,Level,Class\nGlow Moth,1,Cleric\nZéphyr,2,Magic-User\n";
    private static final List<String> SPELLS = List.of("Glow Moth (level 1, cleric)", "Zéphyr (level 2, magic-user)");

    private final Importer door = new Importer(Table.scrolls(), ImportKind.ANY);

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "Spell\tLevel\tClass\nGlow Moth\t1\tCleric\nZéphyr\t2\tMagic-User",
                "Spell,Level,Who casts it\nGlow Moth,1,Cleric\nZéphyr,2,Magic-User",
                "Spell,Level,Cleric,Magic-User\nGlow Moth,1,x,\nZéphyr,2,,yes",
                "Spell,Cleric,MU\nGlow Moth,1,-\nZéphyr,,2",
                "Class,1st level,2nd level\nCleric,Glow Moth,\nMagic-User,,Zéphyr",
                "Spell,Class\nFirst level,\nGlow Moth,Cleric\nSecond level,\nZéphyr,Magic-User",
                "---\ntags: magic\n---\n# Ours\n\n| Spell | Level | Class |\n|:--|--:|---|\n| *Glow Moth* | 1 | Cleric |\n| [[Winds\\|Zéphyr]] | 2 | **Magic-User** |",
                "[{\"spell\": \"Glow Moth\", \"level\": 1, \"class\": \"Cleric\"}, {\"spell\": \"Zéphyr\", \"level\": 2, \"class\": [\"MU\"]}]",
                "```json\n// ours\n{\"spells\": [{\"name\": \"Glow Moth\", \"level\": 1, \"class\": \"Cleric\", \"range\": 3}, {\"name\": \"Zéphyr\", \"level\": 2, \"class\": \"MU\"}]}\n```\n",
                "- spell: Glow Moth\n  level: 1\n  class: Cleric\n- spell: Zéphyr\n  level: 2\n  class: Mage"
            })
    void eachLayoutGivesTheSameSpells(String file) {
        assertThat(door.apply(file).added()).isEqualTo(SPELLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void eachEncodingGivesTheSameSpells(String encoding) {
        assertThat(door.read(CLEAN.getBytes(Charset.forName(encoding))).added()).isEqualTo(SPELLS);
    }

    @Test
    void aWorkbookOfSeveralSheetsAsksWhich() {
        byte[] workbook = Zipped.workbook(
                Zipped.rows("Character,Class,Level", "Ilsa,Mage,3"), Zipped.rows(CLEAN.split("\n", -1)));

        assertThat(door.read(workbook).open())
                .singleElement()
                .satisfies(it -> assertThat(it.choices()).containsExactly("Sheet 1", "Sheet 2", "every sheet"));
        assertThat(door.read(workbook, "sheet=Sheet 2").added()).isEqualTo(SPELLS);
        assertThat(door.read(workbook, "sheet=every sheet").added())
                .containsAll(SPELLS)
                .contains("Ilsa (level-3 magic-user, 0 gp)");
    }

    @Test
    void aZipThatUnpacksToMoreThanTheLimitIsRefused() {
        assertThatThrownBy(() -> door.read(Zipped.workbook(" ".repeat(Limits.WORKBOOK_BYTES))))
                .hasMessageContaining("8,388,608 bytes");
        assertThatThrownBy(() -> door.read(Zipped.files(Map.of("a.csv", " ".repeat(Limits.UNZIPPED_BYTES + 1)))))
                .hasMessageContaining("4,194,304 bytes");
    }

    @Test
    void aRowWiderThanAnySheetIsRefusedBeforeItIsHeld() {
        assertThatThrownBy(() -> door.read(Zipped.workbook("<row r='1'>" + "<c/>".repeat(16_385) + "</row>")))
                .hasMessageContaining("16,384 cells in a row");
    }

    @Test
    void aCellThatClaimsAPlaceBeyondAnySheetIsRefused() {
        assertThatThrownBy(() -> door.read(Zipped.workbook("<row r='1'><c r='ZZZZZZ1'><v>1</v></c></row>")))
                .hasMessageContaining("damaged");
    }

    @Test
    void thePreviewSaysWhatEachColumnWasTakenForAndTakesAnotherMeaning() {
        String file = "Spell,Level,Class,Gist\nGlow Moth,1,Cleric,It glows.";

        assertThat(door.read(file).tables().get(0).columns())
                .extracting(TableMapping.MappedColumn::takenFor)
                .containsExactly("name", "level", "list", "leave-out");
        door.apply(file, "map.1.4=description");
        assertThat(door.spell("glow-moth").description()).isEqualTo("It glows.");
    }

    @Test
    void aTableThatCouldBeEitherKindIsAskedAbout() {
        assertThat(door.read("Name,Class,Level\nOdo,Cleric,2").open())
                .extracting(Question::name)
                .containsExactly("kind");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Six turns           | 6 turns
            20 min              | 2 turns
            3-18 rds            | 3d6 rounds
            1 turn/caster level | 1 turn per level
            Perm.               | permanent
            """)
    void aDurationBecomesTheLedgers(String typed, String kept) {
        door.apply("Spell;Level;Class;Duration\nGlow Moth;1;Cleric;" + typed);
        assertThat(door.spell("glow-moth").duration()).isEqualTo(new SpellDuration(kept));
    }

    @Test
    void aDurationThatCannotBeCountedIsListed() {
        assertThat(omissions(door.apply("Spell,Level,Class,Duration\nGlow Moth,1,Cleric,one candle")))
                .singleElement()
                .asString()
                .contains("\"one candle\"");
        assertThat(door.spell("glow-moth").duration()).isNull();
    }
}
