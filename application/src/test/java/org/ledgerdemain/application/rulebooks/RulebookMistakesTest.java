package org.ledgerdemain.application.rulebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.ledgerdemain.application.Office.RULEBOOKS;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.application.rulebooks.RulebookMistakes.Mistake;
import org.ledgerdemain.domain.rulebook.Rulebook;

class RulebookMistakesTest {
    @Test
    void allMistakesAreReportedAtOnceWithLineAndField() {
        assertThat(mistakes("""
                extends: study-scrolls
                colour: red
                options:
                  held-spell-takes-new-slot: maybe
                  fast-casting: true
                numbers:
                  study-hours: 40
                  copying-days-per-order: a week
                  last-study-hour: 3
                  last-study-hour: 4
                tables:
                  cleric-slots:
                    1: [1, 0]
                    two: [1, 0, 0, 0, 0, 0]
                    3: [1, x, 0, 0, 0, 0]
                spells:
                  - {name: Hex, order: 7, lists: [cleric]}
                  - {name: Jinx, order: 1, lists: [witch]}
                  - {name: Charm, lists: [cleric], range: 30}
                  - {name: Charm, order: 1, lists: [cleric]}
                  - just a name
                """))
                .extracting(Mistake::line, Mistake::field)
                .containsExactlyInAnyOrder(
                        tuple(2, "colour"),
                        tuple(4, "options.held-spell-takes-new-slot"),
                        tuple(5, "options.fast-casting"),
                        tuple(7, "numbers.study-hours"),
                        tuple(8, "numbers.copying-days-per-order"),
                        tuple(10, "numbers.last-study-hour"),
                        tuple(13, "tables.cleric-slots.1"),
                        tuple(14, "tables.cleric-slots.two"),
                        tuple(15, "tables.cleric-slots.3"),
                        tuple(17, "spells.hex.order"),
                        tuple(19, "spells.charm.range"),
                        tuple(19, "spells.charm.order"),
                        tuple(18, "spells.jinx.lists"),
                        tuple(20, "spells.charm"),
                        tuple(21, "spells.(line 21)"));
    }

    @Test
    void eachSpellWithNoNameIsReportedOnItsOwnLine() {
        assertThat(mistakes("""
                extends: study-scrolls
                spells:
                  - {order: 1, lists: [cleric]}
                  - {order: 2, lists: [cleric]}
                """))
                .extracting(Mistake::line, Mistake::problem)
                .containsExactly(tuple(3, "is missing"), tuple(4, "is missing"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                           | Line 1: The file must be a rulebook in YAML
            name,order                                   | Line 1: The file must be a rulebook in YAML
            title: [x                                    | Line 1: The YAML goes wrong at column 10
            title: Mine                                  | Line 1: system must be one of: goblins-and-greatswords, study-scrolls, vancian.
            extends: chess                               | Line 1: extends must be one of: goblins-and-greatswords, study-scrolls,
            {extends: study-scrolls, numbers: 3}         | Line 1: numbers must be a set of named fields.
            {extends: study-scrolls, spells: &a [*a]}    | Line 1: With each alias written out
            {extends: study-scrolls, title: !!x.Y [1]}   | Line 1: The YAML goes wrong
            {extends: study-scrolls, numbers: {study-hours: 1.000}}           | Line 1: numbers.study-hours must be a whole number
            {extends: study-scrolls, titles: {cleric: {1: Monk, 01: Friar}}}  | Line 1: titles.cleric.01 is given twice.
            {extends: study-scrolls, system: goblins-and-greatswords}         | Line 1: system is not that of the rulebook which this one extends.
            """)
    void aFileThatIsNoRulebookIsToldSo(String file, String problem) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(RulebookMistakes.class)
                .hasMessageStartingWith(problem);
    }

    @Test
    void aNoBreakSpaceThatDerailsTheYamlIsNamed() {
        assertThat(mistakes("extends:\u00a0study-scrolls\ntitle: Mine"))
                .singleElement()
                .satisfies(mistake -> {
                    assertThat(mistake.line()).isOne();
                    assertThat(mistake.problem()).contains("no-break space");
                });
    }

    private static List<Mistake> mistakes(String file) {
        return catchThrowableOfType(RulebookMistakes.class, () -> read(file)).mistakes();
    }

    private static Rulebook read(String file) {
        return RULEBOOKS.read(file.getBytes(UTF_8));
    }
}
