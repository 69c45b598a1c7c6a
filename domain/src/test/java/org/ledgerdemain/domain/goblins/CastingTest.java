package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellImprovised;

class CastingTest {
    private final Table table = Table.goblins()
            .given(
                    mage(ILSA, 5, 10),
                    grant(ILSA, "slumber"),
                    grant(ILSA, "kindle"),
                    grant(ILSA, "weld"),
                    grant(ILSA, "spark"),
                    memorize(ILSA, "slumber", "weld"));

    @Test
    @DisplayName("G4: a memorized spell is cast as often as slots of its order last")
    void whileSlotsLast() {
        table.given(cast(ILSA, "slumber"));
        table.when(cast(ILSA, "slumber"))
                .thenIncludes(new SlotSpent(ILSA, order(1)), new SpellCast(ILSA, spell("slumber"), false));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("0 2 1 0 0 0");
    }

    @Test
    @DisplayName("G4: with higher-slot-pays off, a higher slot is no help")
    void higherSlotOff() {
        table.given(cast(ILSA, "slumber"), cast(ILSA, "slumber"));
        assertThat(table.when(cast(ILSA, "slumber")).thenRefused("G4", "no-slot-left"))
                .isEqualTo("Ilsa has no slot of order 1 left. Slots return at dawn, after a night's rest.");
    }

    @Test
    @DisplayName("G4: with higher-slot-pays on, the lowest slot that is high enough pays")
    void higherSlotOn() {
        table.given(option("higher-slot-pays", true));
        for (int paying : List.of(1, 1, 2, 2, 3)) {
            table.when(cast(ILSA, "slumber")).thenIncludes(new SlotSpent(ILSA, order(paying)));
        }
        assertThat(table.when(cast(ILSA, "slumber")).thenRefused("G4", "no-slot-left"))
                .contains("order 1");
    }

    @Test
    @DisplayName("G4: a lower slot never pays")
    void lowerSlot() {
        table.given(option("higher-slot-pays", true), cast(ILSA, "weld"), cast(ILSA, "weld"), cast(ILSA, "weld"));
        table.when(cast(ILSA, "weld")).thenRefused("G4", "no-slot-left");
        assertThat(table.slotsLeft(ILSA)).isEqualTo("2 0 0 0 0 0");
    }

    @Test
    @DisplayName("G4: a spell must be known and memorized")
    void knownAndMemorized() {
        table.when(cast(ILSA, "rust")).thenRefused("G4", "spell-not-known");
        table.when(cast(ILSA, "yawn")).thenRefused("G4", "spell-not-known");
        assertThat(table.when(cast(ILSA, "kindle")).thenRefused("G4", "not-memorized"))
                .contains("Ilsa can memorize Kindle");
    }

    @Test
    @DisplayName("G4: a known cantrip is cast at will")
    void cantrip() {
        table.given(cast(ILSA, "spark")).when(cast(ILSA, "spark")).then(new SpellCast(ILSA, spell("spark"), false));
    }

    @Test
    @DisplayName("C9: an NPC learns and memorizes a spell of their lists in the act of casting it")
    void improvising() {
        table.given(npc(BRAM, "mage", 2));
        table.when(cast(BRAM, "rust"))
                .then(
                        new SpellLearned(BRAM, spell("rust"), Learning.IMPROVISED),
                        new SpellImprovised(BRAM, spell("rust")),
                        new SlotSpent(BRAM, order(1)),
                        new SpellCast(BRAM, spell("rust"), false));
        table.when(cast(BRAM, "rust")).then(new SlotSpent(BRAM, order(1)), new SpellCast(BRAM, spell("rust"), false));
    }

    @Test
    @DisplayName("C9: an NPC improvises only within their memory, lists and reach")
    void limitsOfImprovising() {
        table.given(npc(BRAM, "mage", 1), cast(BRAM, "rust"), cast(BRAM, "yawn"), dawn());
        assertThat(table.when(cast(BRAM, "kindle")).thenRefused("G3", "memory-full"))
                .contains("keep to the spells that are memorized");
        table.when(cast(BRAM, "benediction")).thenRefused("C9", "cannot-improvise");
        table.when(cast(BRAM, "weld")).thenRefused("G2", "spell-dormant");
    }
}
