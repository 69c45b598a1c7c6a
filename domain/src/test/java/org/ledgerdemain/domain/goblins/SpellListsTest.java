package org.ledgerdemain.domain.goblins;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.pick;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;

class SpellListsTest {
    private final Table table = Table.goblins();
    private final Rulebook rules = Rulebook.of(table.campaign());

    @Test
    @DisplayName("G1: a spell stands on one or more of the four lists, at an order from 0 to 6")
    void lists() {
        table.given(define(0, "mind", "matter", "divine", "nature"), define(6, "nature"));
        assertThat(table.when(define(1, "shadow")).thenRefused(null, "invalid-field"))
                .contains("mind, matter, divine, nature");
        assertThat(Table.goblins().when(rareSpell("wish", 7, "mind")).thenRefused(null, "invalid-field"))
                .contains("must be from 0 to 6");
    }

    @Test
    @DisplayName("G2: a mage has Mind and Matter, and a cleric Divine, unless they choose")
    void defaults() {
        table.given(mage(ILSA, 1, 10), caster(ODO, "cleric", 1, 10, 10));
        assertThat(table.sheet(ILSA).lists()).containsExactly("mind", "matter");
        assertThat(table.sheet(ODO).lists()).containsExactly("divine");
    }

    @ParameterizedTest
    @DisplayName("G2: a mage may give up one list, and a cleric may take Nature")
    @CsvSource({"mage, mind matter", "mage, mind divine", "mage, nature matter", "cleric, nature", "cleric, divine"})
    void allowed(String casterClass, String lists) {
        table.given(withLists(caster(ILSA, casterClass, 1, 10, 10), lists.split(" ", -1)));
        assertThat(table.sheet(ILSA).lists()).containsExactly(lists.split(" ", -1));
    }

    @ParameterizedTest
    @DisplayName("G2: no other choice of lists is open")
    @CsvSource({"mage, divine nature", "mage, mind", "mage, mind matter nature", "cleric, divine nature", "cleric, mind"
    })
    void closed(String casterClass, String lists) {
        assertThat(table.when(withLists(caster(ILSA, casterClass, 1, 10, 10), lists.split(" ", -1)))
                        .thenRefused("G2", "lists-not-allowed"))
                .startsWith("A " + casterClass)
                .contains("Choose");
    }

    @ParameterizedTest
    @DisplayName("G2: slots come from the class's table, whose last row serves every later level")
    @CsvSource({
        "mage, 1, 1 0 0 0 0 0",
        "mage, 5, 2 2 1 0 0 0",
        "mage, 11, 4 3 3 3 2 1",
        "mage, 14, 4 4 4 4 3 3",
        "mage, 36, 4 4 4 4 3 3",
        "cleric, 1, 0 0 0 0 0 0",
        "cleric, 6, 2 2 1 1 0 0",
        "cleric, 20, 6 5 5 5 4 0"
    })
    void slots(String casterClass, int level, String slots) {
        assertThat(table.given(caster(ILSA, casterClass, level, 18, 18)).slotsLeft(ILSA))
                .isEqualTo(slots);
    }

    @Test
    @DisplayName("G2: order 0 is open to a cleric who has no slot yet")
    void orderZero() {
        table.given(caster(ODO, "cleric", 1, 10, 10), pick(ODO, "stanch"), grant(ODO, "mend-wounds"));
        table.when(cast(ODO, "stanch")).then(new SpellCast(ODO, spell("stanch"), false));
        assertThat(table.when(cast(ODO, "mend-wounds")).thenRefused("G2", "spell-dormant"))
                .contains("Mend Wounds is of order 1, beyond the reach of Odo");
    }

    @ParameterizedTest
    @DisplayName("G14: each list has at least four spells of each order")
    @ValueSource(strings = {"mind", "matter", "divine", "nature"})
    void enoughSpells(String list) {
        Map<Integer, Long> byOrder = rules.spells().stream()
                .filter(it -> it.lists().contains(list))
                .collect(groupingBy(it -> it.order().value(), Collectors.counting()));
        assertThat(byOrder).containsOnlyKeys(0, 1, 2, 3, 4, 5, 6);
        assertThat(byOrder.values()).allMatch(count -> count >= 4);
    }

    @Test
    @DisplayName("G14: every spell has a description, and a family that it shares with another")
    void described() {
        assertThat(rules.spells()).allSatisfy(it -> assertThat(it.description()).isNotBlank());
        assertThat(rules.spells().stream().collect(groupingBy(Spell::family)).values())
                .allMatch(family -> family.size() > 1);
    }

    @Test
    @DisplayName("G14: there is no fireball, and one spell bursts a fire that already burns")
    void noFireball() {
        assertThat(rules.spells())
                .extracting(Spell::name)
                .noneMatch(name -> name.matches("(?i)fire ?ball"))
                .contains("Fire Burst");
    }

    private static DefineSpell define(int order, String... lists) {
        return new DefineSpell(null, "Glimmer", order(order), List.of(lists), null, null, null, null);
    }
}
