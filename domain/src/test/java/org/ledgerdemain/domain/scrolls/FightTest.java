package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.castingScroll;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.scrolls.Fight.Release;
import org.ledgerdemain.domain.scrolls.Fight.Side;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.FightCommand.EndFight;
import org.ledgerdemain.domain.scrolls.FightCommand.NextRound;
import org.ledgerdemain.domain.scrolls.FightEvent.FightEnded;

class FightTest {
    private final Table table = Table.scrolls().given(magicUser(ILSA, 3), study(ILSA));

    @Test
    @DisplayName("S5: in a fight, a spell is prepared in one round and cast from the next on")
    void takesARound() {
        table.given(new BeginFight(null))
                .when(prepareAndCast(ILSA, "sleep"))
                .thenRefused("S5", "preparing-takes-a-round");
        assertThat(table.given(prepare(ILSA, "sleep")).when(cast(ILSA, "sleep")).thenRefused("S5", "round-spent"))
                .contains("round 1");
        table.given(new NextRound()).when(cast(ILSA, "sleep")).thenAccepted();
        assertThat(fight().round()).isEqualTo(2);
    }

    @Test
    @DisplayName("S5: a caster does one deed a round, be it casting, preparing or using a scroll")
    void oneDeed() {
        table.given(
                castingScroll(scroll("spare"), ILSA, "fire-ball"),
                prepare(ILSA, "sleep"),
                new BeginFight(null),
                cast(ILSA, "sleep"));
        table.when(prepare(ILSA, "light")).thenRefused("S5", "round-spent");
        table.when(new CastFromScroll(ILSA, scroll("spare"), null)).thenRefused("S5", "round-spent");
        table.given(new NextRound(), new CastFromScroll(ILSA, scroll("spare"), null))
                .when(prepare(ILSA, "light"))
                .thenRefused("S5", "round-spent");
        table.given(new EndFight()).when(prepareAndCast(ILSA, "light")).thenAccepted();
    }

    @Test
    @DisplayName("S5: there is one fight at a time, and no round without one")
    void oneFight() {
        table.when(new NextRound()).thenRefused("S5", "no-fight");
        table.when(new EndFight()).thenRefused("S5", "no-fight");
        table.given(new BeginFight(null)).when(new BeginFight(null)).thenRefused("C11", "already-so");
    }

    @Test
    @DisplayName("C1: moving the clock ends a fight")
    void clockEndsIt() {
        table.given(new BeginFight(null)).when(hours(1)).then(new ClockAdvanced(new Hours(1)), new FightEnded());
        assertThat(fight().isOn()).isFalse();
    }

    @Test
    @DisplayName("S5: within a side the higher Dexterity goes first, and ties are simultaneous")
    void releaseOrder() {
        var vex = new CasterId("vex");
        table.given(
                npc(vex, "magic-user", 1),
                npc(BRAM, "magic-user", 1),
                magicUser(ODO, 1),
                castingScroll(scroll("spare"), ODO, "fly"));
        table.given(
                new ChangeScores(vex, null, null, 18),
                new ChangeScores(ODO, null, null, 14),
                prepare(ILSA, "sleep"),
                prepare(BRAM, "light"),
                prepare(vex, "sleep"));
        assertThat(fight().releaseOrder(table.campaign(), anyone -> true)).isEmpty();

        table.given(new BeginFight(List.of(BRAM)), new NextRound());

        assertThat(fight().releaseOrder(table.campaign(), anyone -> true))
                .containsExactly(
                        new Release(ODO, Side.PARTY, 1, 14, null, List.of(scroll("spare"))),
                                new Release(ILSA, Side.PARTY, 2, 10, spell("sleep"), List.of()),
                        new Release(BRAM, Side.PARTY, 2, 10, spell("light"), List.of()),
                                new Release(vex, Side.FOES, 1, 18, spell("sleep"), List.of()));
    }

    @Test
    @DisplayName(
            "S5: the order leaves out those who have acted, have nothing that they can use, or are not to be shown")
    void leftOut() {
        table.given(
                magicUser(ODO, 1),
                castingScroll(scroll("holy"), ODO, "bless"),
                npc(BRAM, "magic-user", 1),
                prepare(BRAM, "light"),
                new BeginFight(null),
                prepare(ILSA, "sleep"));
        assertThat(fight().releaseOrder(table.campaign(), anyone -> true))
                .extracting(Release::caster)
                .containsExactly(BRAM);
        assertThat(fight().releaseOrder(table.campaign(), ILSA::equals)).isEmpty();
    }

    private Fight fight() {
        return Fight.of(table.campaign());
    }
}
