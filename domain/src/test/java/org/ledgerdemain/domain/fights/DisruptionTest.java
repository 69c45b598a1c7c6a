package org.ledgerdemain.domain.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.turns;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.FightCommand.EndFight;
import org.ledgerdemain.domain.scrolls.FightCommand.NextRound;
import org.ledgerdemain.domain.scrolls.FightEvent.FightEnded;

class DisruptionTest {
    private final Table table =
            Table.goblins().given(mage(ILSA, 3, 10), grant(ILSA, "slumber"), memorize(ILSA, "slumber"));

    @Test
    @DisplayName("C18: a caster who is hit while casting spends the slot, and casts nothing")
    void disrupted() {
        table.given(new BeginFight(null))
                .when(playerOf(ILSA), new DisruptCasting(ILSA, spell("slumber")))
                .then(
                        new SlotSpent(ILSA, order(1)),
                        new RoundSpent(ILSA),
                        new CastingDisrupted(ILSA, spell("slumber")));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("1 1 0 0 0 0");
        table.given(new EndFight(), new DisruptCasting(ILSA, spell("slumber")))
                .when(new DisruptCasting(ILSA, spell("slumber")))
                .thenRefused("G4", "no-slot-left");
    }

    @Test
    @DisplayName("C18: only a spell that could be cast can be disrupted")
    void onlyWhatCouldBeCast() {
        table.when(new DisruptCasting(ILSA, spell("kindle"))).thenRefused("G4", "spell-not-known");
    }

    @Test
    @DisplayName("C18: every system has rounds, and one deed in each")
    void rounds() {
        table.given(new BeginFight(null), cast(ILSA, "slumber"))
                .when(cast(ILSA, "slumber"))
                .thenRefused("S5", "round-spent");
        table.given(new NextRound(), cast(ILSA, "slumber")).when(turns(1)).thenIncludes(new FightEnded());
    }

    @Test
    @DisplayName("C18: study scrolls breaks concentration instead")
    void scrolls() {
        Table.scrolls()
                .given(magicUser(ILSA, 1), study(ILSA))
                .when(new DisruptCasting(ILSA, spell("sleep")))
                .thenRefused("C18", "no-disruption");
    }
}
