package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.Rulebook;

class BonusSlotsTest {
    private final Table table = Table.scrolls();

    @ParameterizedTest
    @DisplayName("S1: the class table plus one row of the bonus table, with bonus-slots-need-class-slots on")
    @CsvSource({
        "magic-user, 4, 16, 10, 6 4 0 0 0 0",
        "magic-user, 1, 18, 10, 4 0 0 0 0 0",
        "magic-user, 7, 17, 10, 7 5 3 1 0 0",
        "magic-user, 7, 12, 18, 4 3 2 1 0 0",
        "magic-user, 7, 13, 10, 5 3 2 1 0 0",
        "magic-user, 7, 14, 10, 6 3 2 1 0 0",
        "magic-user, 30, 22, 10, 9 8 7 7 6 6",
        "cleric, 6, 10, 18, 5 4 2 2 0 0",
        "cleric, 1, 10, 18, 0 0 0 0 0 0",
        "cleric, 6, 18, 10, 2 2 1 1 0 0"
    })
    void slots(String casterClass, int level, int intelligence, int wisdom, String slots) {
        assertThat(table.given(caster(ILSA, casterClass, level, intelligence, wisdom))
                        .slotsLeft(ILSA))
                .isEqualTo(slots);
    }

    @Test
    @DisplayName("S1: with bonus-slots-need-class-slots off, the bonus opens orders by itself")
    void optionOff() {
        table.given(option("bonus-slots-need-class-slots", false), caster(ODO, "cleric", 1, 10, 18));
        assertThat(table.slotsLeft(ODO)).isEqualTo("3 2 1 1 0 0");
    }

    @Test
    @DisplayName("S1: the preset cuts the bonus to one first-order slot")
    void preset() {
        String preset = table.game().system().presets().get(0);
        table.given(new ChangeRules(Rulebooks.changesIn(preset)), caster(ILSA, "magic-user", 4, 18, 10));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("5 2 0 0 0 0");
    }

    @Test
    @DisplayName("S1: a drained cleric loses the bonus of an order together with the order")
    void drained() {
        assertThat(table.given(caster(ODO, "cleric", 4, 10, 15)).slotsLeft(ODO)).isEqualTo("4 2 0 0 0 0");
        assertThat(table.given(new ChangeLevel(ODO, 3)).slotsLeft(ODO)).isEqualTo("4 0 0 0 0 0");
    }

    @Test
    @DisplayName("S1: a level has its title")
    void titles() {
        Rulebook rules = Rulebook.of(table.campaign());
        assertThat(rules.titleOf("magic-user", 4)).contains("Theurgist");
        assertThat(rules.titleOf("cleric", 20)).contains("Patriarch");
    }

    @Test
    @DisplayName("S1: a caster's list is their class")
    void lists() {
        table.when(withLists(magicUser(ILSA, 1), "cleric")).thenRefused(null, "invalid-field");
        assertThat(table.given(withLists(magicUser(ILSA, 1), "magic-user"))
                        .sheet(ILSA)
                        .lists())
                .containsExactly("magic-user");
    }
}
