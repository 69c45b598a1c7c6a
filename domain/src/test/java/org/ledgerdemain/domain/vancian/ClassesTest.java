package org.ledgerdemain.domain.vancian;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.rows;
import static org.ledgerdemain.domain.vancian.VancianPlays.castReversed;
import static org.ledgerdemain.domain.vancian.VancianPlays.inMind;
import static org.ledgerdemain.domain.vancian.VancianPlays.memorize;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Spell;

class ClassesTest {
    private final Table table = Table.vancian();

    @ParameterizedTest
    @CsvSource({
        "magic-user, 5, 2 2 1 0 0 0",
        "cleric, 6, 2 2 1 1 0 0",
        "cleric, 1, 0 0 0 0 0 0",
        "elf, 10, 3 3 3 3 2 0",
        "elf, 12, 3 3 3 3 2 0"
    })
    @DisplayName("V1: the class's table gives the slots, whatever the scores")
    void slots(String casterClass, int level, String slots) {
        table.given(caster(ILSA, casterClass, level, 18, 18));
        assertThat(slotsOf(ILSA)).isEqualTo(slots);
    }

    @Test
    @DisplayName("V1: a bonus table goes by Intelligence or Wisdom, and opens no new order")
    void aBonusTableGoesByIntelligence() {

        table.given(
                rows("bonus-slots", Map.of(15, List.of(2, 1, 1))),
                caster(ILSA, "elf", 3, 15, 3),
                caster(BRAM, "magic-user", 3, 14, 18),
                caster(ODO, "cleric", 2, 3, 15));
        assertThat(Stream.of(ILSA, BRAM, ODO).map(this::slotsOf))
                .containsExactly("4 2 0 0 0 0", "2 1 0 0 0 0", "3 0 0 0 0 0");
    }

    @Test
    @DisplayName("V1: an elf casts from the list of a magic-user, and from no other")
    void anElfCastsFromTheList() {

        table.given(caster(ILSA, "elf", 1, 10, 10));
        assertThat(table.sheet(ILSA).lists()).containsExactly("magic-user");
        var both = new AddCaster(BRAM, "Bram", "elf", 1, null, null, null, List.of("cleric"), null, null, null);
        table.when(both).thenRefused("V1", "lists-not-allowed");
        table.whenOverridden(both).thenAccepted();
        assertThat(table.sheet(BRAM).lists()).containsExactly("cleric");
    }

    @Test
    @DisplayName("V1: a house rule adds a class, which needs a table and may reach order 9")
    void aHouseRuleAddsAClass() {

        var sage = Map.of("sage", new CasterClass("lore", CasterClass.Magic.DIVINE));
        table.when(new ChangeRules(new RuleChanges(null, null, null, null, null, null, null, null, sage)))
                .thenRefused(null, "invalid-field");
        var last = new Spell(spell("last-word"), "Last Word", order(9), List.of("lore"), null, null, null, null, null);
        table.given(
                        new ChangeRules(new RuleChanges(
                                null,
                                null,
                                null,
                                null,
                                Map.of("sage-slots", Map.of(1, List.of(0, 0, 0, 0, 0, 0, 0, 0, 1))),
                                null,
                                List.of(last),
                                null,
                                sage)),
                        caster(ILSA, "sage", 1, 10, 10),
                        memorize(ILSA, "last-word"),
                        cast(ILSA, "last-word"))
                .when(cast(ILSA, "last-word"))
                .thenRefused("V4", "not-memorized");
    }

    @Test
    @DisplayName("V11: an NPC casts any spell of their list against their slots, with no book")
    void anNpcCastsAnySpellOf() {

        table.given(npc(BRAM, "magic-user", 2))
                .when(cast(BRAM, "shield"))
                .thenIncludes(
                        new SpellLearned(BRAM, spell("shield"), Learning.IMPROVISED), new SlotSpent(BRAM, order(1)));
        assertThat(table.slotsLeft(BRAM)).isEqualTo("1 0 0 0 0 0");
        table.when(cast(BRAM, "bless")).thenRefused("C9", "cannot-improvise");
        table.given(castReversed(BRAM, "light")).when(cast(BRAM, "shield")).thenRefused("V11", "no-slot-left");
        table.given(dawn(), cast(BRAM, "shield"));
        assertThat(Item.ALL.all(table.campaign())).isEmpty();
        assertThat(table.readiness(BRAM).freePicks()).isEmpty();
    }

    @Test
    @DisplayName("V11: what the GM notes as memorized does not bind an NPC")
    void whatTheGmNotesAsMemorized() {

        table.given(npc(BRAM, "elf", 2), memorize(BRAM, "light", "shield"));
        assertThat(table.known(BRAM)).containsOnlyKeys(spells("light", "shield"));
        table.given(castReversed(BRAM, "light"), cast(BRAM, "ventriloquism"));
        assertThat(inMind(table, BRAM)).isEqualTo(spells("shield"));
        table.given(npc(ODO, "cleric", 5));
        assertThat(table.known(ODO)).isEmpty();
    }

    private String slotsOf(CasterId caster) {
        return Order.slotted().stream()
                .map(order -> String.valueOf(
                        Slots.of(table.campaign(), caster).today().of(order)))
                .collect(joining(" "));
    }
}
