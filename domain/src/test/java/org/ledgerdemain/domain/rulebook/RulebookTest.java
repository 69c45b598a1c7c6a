package org.ledgerdemain.domain.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.retire;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;

class RulebookTest {
    private static final Rulebook BOOK = Rulebooks.of(StudyScrollsSystem.ID);
    private static final RulebookShape SHAPE = new StudyScrollsSystem().shape();
    private static final List<Integer> ROW = List.of(1, 0, 0, 0, 0, 0);

    @Test
    @DisplayName("C10: every mistake in a rulebook is reported at once, with the path of its field")
    void mistakes() {
        Spell frost = frost(1, "magic-user");
        var faulty = new Rulebook(
                BOOK.system(),
                "",
                " ",
                Map.of("bonus-slots-need-class-slots", true, "held-spell-takes-new-slot", true, "lucky", true),
                BOOK.with(number("study-hours", 13).changes())
                        .with(number("tithe", 1).changes())
                        .numbers(),
                Map.of(
                        "cleric-slots",
                        Map.of(0, ROW, 1, ROW, 100, ROW, 101, ROW),
                        "bonus-slots",
                        Map.of(13, List.of(1), 14, List.of(-1, 0, 0, 0, 0, 0))),
                Map.of("thief", Map.of(1, "")),
                List.of(frost, frost(0, "druid")));
        assertThat(SHAPE.mistakesIn(faulty))
                .extracting(InvalidField::field)
                .containsExactlyInAnyOrder(
                        "title",
                        "coin",
                        "options.lucky",
                        "numbers.study-hours",
                        "numbers.tithe",
                        "tables.magic-user-slots",
                        "tables.cleric-slots.0",
                        "tables.cleric-slots.101",
                        "tables.bonus-slots.13",
                        "tables.bonus-slots.14",
                        "titles.thief",
                        "titles.thief.1",
                        "spells.frost.lists",
                        "spells.frost.order",
                        "spells.frost");
    }

    @Test
    @DisplayName(
            "C10: the changes between two rulebooks are just what differs, and a spell that is left out is retired")
    void between() {
        var changes = new RuleChanges(
                "Ours",
                "sp",
                Map.of("held-spell-takes-new-slot", false),
                Map.of("study-hours", 2),
                Map.of("bonus-slots", Map.of(13, ROW)),
                Map.of("cleric", Map.of(1, "Novice")),
                List.of(frost(1, "cleric")),
                null);
        Rulebook extended = BOOK.with(changes);
        assertThat(RuleChanges.between(BOOK, extended)).isEqualTo(changes);
        assertThat(RuleChanges.between(BOOK, BOOK)).isEqualTo(RuleChanges.NONE);
        assertThat(RuleChanges.between(extended, BOOK).retire()).isEqualTo(spells("frost"));
        assertThat(RuleChanges.between(extended.with(retire("frost").changes()), BOOK)
                        .retire())
                .isNull();
    }

    @Test
    @DisplayName("C10: a flag at its default makes no different spell")
    void defaults() {
        assertThat(new Spell(spell("frost"), "Frost", order(1), List.of("cleric"), null, null, true, false, false))
                .isEqualTo(frost(1, "cleric"));
    }

    @Test
    @DisplayName("C10: a rulebook holds up to 5,000 spells")
    void tooManySpells() {
        List<Spell> many = IntStream.range(BOOK.spells().size(), 5_000)
                .mapToObj(n -> new Spell(
                        spell("spell-" + n), "Spell", order(1), List.of("cleric"), null, null, null, null, null))
                .toList();
        Rulebook full = BOOK.with(new RuleChanges(null, null, null, null, null, null, many, null));
        assertThat(SHAPE.mistakesIn(full)).isEmpty();
        assertThat(SHAPE.mistakesIn(full.with(RuleChanges.adding(frost(1, "cleric")))))
                .extracting(InvalidField::field)
                .containsExactly("spells");
    }

    private static Spell frost(int order, String list) {
        return new Spell(spell("frost"), "Frost", order(order), List.of(list), null, null, null, null, null);
    }
}
