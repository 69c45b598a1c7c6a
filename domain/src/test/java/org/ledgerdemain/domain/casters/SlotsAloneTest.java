package org.ledgerdemain.domain.casters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.clock.Turns;

class SlotsAloneTest {

    @Test
    @DisplayName("C23: an NPC with slots and no level improvises against them")
    void goblins() {
        Table table = Table.goblins().given(bySlots("mage", 3, 2, 1));
        assertThat(table.slotsLeft(ODO)).isEqualTo("3 2 1 0 0 0");
        assertThat(table.sheet(ODO).npc()).isTrue();
        table.given(cast(ODO, "fire-burst")).when(cast(ODO, "unweave")).thenRefused("G4", "no-slot-left");
        table.given(
                cast(ODO, "kindle"),
                cast(ODO, "rust"),
                cast(ODO, "slumber"),
                cast(ODO, "weld"),
                cast(ODO, "doll-size"),
                dawn(),
                cast(ODO, "unweave"),
                number("torch-turns", 5));
        assertThat(table.slotsLeft(ODO)).isEqualTo("3 2 0 0 0 0");
    }

    @Test
    @DisplayName("C23: their spells last as those of the lowest level that reaches their highest slot")
    void level() {
        // A magic-user has a third-level slot from level 5.
        Table table = Table.scrolls().given(bySlots("magic-user", 1, 0, 1), CastSpell.now(ODO, spell("light")));
        assertThat(Effect.ALL.open(table.campaign()).get(0).start().turns()).isEqualTo(new Turns(6 + 5));
    }

    @Test
    @DisplayName("C23: once they are given a level, the rulebook's table holds")
    void givenALevel() {
        Table table = Table.goblins().given(bySlots("mage", 9), new ChangeLevel(ODO, 3), dawn());
        assertThat(table.slotsLeft(ODO)).isEqualTo("2 1 0 0 0 0");
    }

    @Test
    @DisplayName("C23: their memory has no limit")
    void memory() {
        Table table = Table.goblins()
                .given(bySlots("mage", 1), grant(ODO, "kindle"), grant(ODO, "rust"), memorize(ODO, "kindle", "rust"));
        assertThat(table.readiness(ODO).memorized()).hasSize(2);
    }

    @Test
    void slotsGoOnlyWithNoLevel() {
        assertFault(
                "slots",
                () -> new AddCaster(ODO, null, "mage", 3, null, null, null, null, null, null, true, List.of(1)));
        assertFault(
                "slots",
                () -> new AddCaster(ODO, "Odo", "mage", 0, null, null, null, null, null, null, false, List.of(1)));
        Table.goblins().when(bySlots("mage", 1, 1, 1, 1, 1, 1, 1)).thenRefused(null, "invalid-field");
        assertFault("slots", () -> bySlots("mage", Limits.SLOTS + 1));
    }

    private static AddCaster bySlots(String casterClass, Integer... slots) {
        return new AddCaster(ODO, null, casterClass, 0, null, null, null, null, null, null, null, List.of(slots));
    }
}
