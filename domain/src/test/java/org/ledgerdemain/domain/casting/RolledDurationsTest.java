package org.ledgerdemain.domain.casting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.lasting;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.EffectEvent.EffectEnded;
import org.ledgerdemain.domain.casting.EffectEvent.EffectTimed;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Turns;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.InsertEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Step;

class RolledDurationsTest {
    private static final EffectId DRIFT = new EffectId("effect-4");

    private final Table table =
            Table.goblins().given(npc(ODO, "mage", 3), lasting("drift", "mind", "2d6 turns + 1 per level"));

    @Test
    @DisplayName("C17: the ledger throws each die once, and the entry records them")
    void rolled() {
        Iterator<Integer> throwsLeft = List.of(2, 5).iterator();
        Step step = table.rolling(sides -> throwsLeft.next())
                .when(playerOf(ODO), cast(ODO, "drift"))
                .thenAccepted();
        assertThat(step.command().command()).isEqualTo(with(List.of(2, 5)).filledIn(DRIFT, List.of(2, 5)));
        assertThat(step.events())
                .endsWith(
                        new DieRolled(ODO, 6, 2, DiceSource.SERVER, true),
                        new DieRolled(ODO, 6, 5, DiceSource.SERVER, true),
                        new EffectTimed(DRIFT, new Turns(2 + 5 + 3), null));
        assertThat(step.isBorneOut(
                        table.game(), table.timeline().asRecordedAt(3).today()))
                .isTrue();
        table.when(days(1)).thenIncludes(new EffectEnded(DRIFT, EffectEnd.RAN_OUT, null));
    }

    @Test
    @DisplayName("C17: only the GM types them, and they must be the duration's own")
    void typed() {
        table.when(playerOf(ODO), with(List.of(1, 1))).thenRefused(null, "not-allowed");
        Stream.of(List.of(3), List.of(3, 7), List.of(0, 1))
                .forEach(rolls -> table.when(with(rolls)).thenRefused(null, "invalid-field"));
        table.when(with(List.of(1, 6)))
                .thenIncludes(
                        new DieRolled(ODO, 6, 1, DiceSource.TYPED, true), new EffectTimed(DRIFT, new Turns(10), null));
    }

    @Test
    @DisplayName("C6: a preview rolls no duration, and a correction keeps its dice or asks for them")
    void neverAgain() {
        assertThat(Clerk.preview(table.game(), table.timeline(), Table.GM, Instruction.of(cast(ODO, "drift"))))
                .isInstanceOfSatisfying(
                        Outcome.Accepted.class,
                        it -> assertThat(it.step().die()).isEmpty());
        table.when(new InsertEntry(3, "Forgotten", Instruction.of(cast(ODO, "drift")), null))
                .thenRefused("C6", "needs-a-die");
        table.given(
                with(List.of(2, 2)),
                new InsertEntry(3, "A level", Instruction.of(new ChangeLevel(ODO, 4)), null),
                new CorrectEntry(
                        4,
                        "A target",
                        List.of(Instruction.of(
                                new CastSpell(ODO, spell("drift"), null, null, "herself", null, null, null))),
                        null));
        assertThat(Effect.ALL.get(table.campaign(), DRIFT).ends()).isEqualTo(new GameTime(1, 1, 20));
    }

    @Test
    @DisplayName("C24: with the option on, a player types no roll and the ledger throws it")
    void serverDice() {
        table.given(mage(ILSA, 1, 10), attempt(ILSA, "rust").begin(), days(5))
                .fork()
                .when(playerOf(ILSA), d20(WORK, 20))
                .thenAccepted();
        table.given(option("server-throws-players-dice", true))
                .when(playerOf(ILSA), d20(WORK, 20))
                .thenRefused("C24", "typed-roll");
        table.fork().when(d20(WORK, 20)).thenAccepted();
        table.rolling(sides -> 17)
                .when(playerOf(ILSA), d20(WORK, null))
                .thenIncludes(new DieRolled(ILSA, 20, 17, DiceSource.SERVER));
    }

    private static CastSpell with(List<Integer> rolls) {
        return new CastSpell(ODO, spell("drift"), null, null, null, null, null, rolls);
    }
}
