package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.sleeplessNight;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.CasterDied;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyEvent.ConcentrationBroken;
import org.ledgerdemain.domain.scrolls.StudyEvent.Distraction;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellPrepared;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellReleased;

class PreparingTest {
    private static final SpellId SLEEP = spell("sleep");
    private static final SpellId CURE = spell("cure-light-wounds");

    private final Table table =
            Table.scrolls().given(magicUser(ILSA, 3), cleric(ODO, 3, null), study(ILSA), study(ODO));

    @Test
    @DisplayName("S4: preparing takes the slot, and casting releases the held spell")
    void prepareThenCast() {
        table.when(prepare(ILSA, "sleep")).then(new SlotSpent(ILSA, order(1)), new SpellPrepared(ILSA, SLEEP, false));
        assertThat(table.readiness(ILSA).held()).isEqualTo(SLEEP);
        table.when(cast(ILSA, "sleep")).then(new SpellReleased(ILSA, SLEEP), new SpellCast(ILSA, SLEEP, false));
        assertThat(table.readiness(ILSA).held()).isNull();
    }

    @Test
    @DisplayName("S4: no spell is cast unprepared")
    void unprepared() {
        table.when(cast(ILSA, "sleep")).thenRefused("S4", "not-prepared");
    }

    @Test
    @DisplayName("S4: one spell is held at a time, even with an override")
    void oneAtATime() {
        table.given(prepare(ILSA, "sleep"));
        assertThat(table.when(prepare(ILSA, "light")).thenRefused("S4", "already-holding"))
                .startsWith("Ilsa is holding Sleep");
        table.whenOverridden(prepareAndCast(ILSA, "light")).thenRefused("S4", "already-holding");
    }

    @Test
    @DisplayName("S4: a spell needs a slot of its own order")
    void noSlot() {
        table.given(prepareAndCast(ILSA, "knock"));
        assertThat(table.when(prepare(ILSA, "esp")).thenRefused("S4", "no-slot-left"))
                .startsWith("Ilsa has no slot of level 2 left.");
    }

    @Test
    @DisplayName("C7: a spell above the caster's reach lies dormant, held or not, and wakes with the level")
    void dormant() {
        table.given(new ChangeLevel(ILSA, 2)).when(prepare(ILSA, "knock")).thenRefused("S4", "order-too-high");
        table.given(
                new ChangeLevel(ILSA, 3),
                new BeginMorning(null, null),
                prepare(ILSA, "knock"),
                new ChangeLevel(ILSA, 2));
        table.when(cast(ILSA, "knock")).thenRefused("S4", "order-too-high");
        table.given(new ChangeLevel(ILSA, 3)).when(cast(ILSA, "knock")).thenAccepted();
    }

    @Test
    @DisplayName("S5: outside a fight, one command prepares and casts")
    void atOnce() {
        table.when(prepareAndCast(ILSA, "sleep"))
                .then(
                        new SlotSpent(ILSA, order(1)),
                        new SpellPrepared(ILSA, SLEEP, false),
                        new SpellReleased(ILSA, SLEEP),
                        new SpellCast(ILSA, SLEEP, false));
    }

    @Test
    @DisplayName("S6: with held-spell-takes-new-slot on, a spell held for weeks takes one slot of the new day")
    void heldOverDawn() {
        table.given(prepare(ILSA, "sleep"), days(30), cast(ILSA, "sleep"));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("2 1 0 0 0 0");
    }

    @Test
    @DisplayName("S6: with held-spell-takes-new-slot off, it comes on top of the new day's slots")
    void heldForFree() {
        table.given(option("held-spell-takes-new-slot", false), prepare(ILSA, "sleep"), dawn(), cast(ILSA, "sleep"));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("3 1 0 0 0 0");
    }

    @Test
    @DisplayName("S6: no second slot is taken after a sleepless night, and none where the order is lost")
    void noNewSlot() {
        table.given(prepare(ILSA, "sleep"), sleeplessNight(ILSA));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("2 1 0 0 0 0");
        table.given(cast(ILSA, "sleep"), study(ILSA), prepare(ILSA, "knock"), new ChangeLevel(ILSA, 2));
        table.when(dawn()).then(new ClockAdvanced(Hours.ofDays(1)), new DawnCame(List.of()));
    }

    @ParameterizedTest
    @EnumSource(Distraction.class)
    @DisplayName("S7: broken concentration loses the spell and its slot for the day")
    void broken(Distraction cause) {
        table.given(prepare(ILSA, "sleep"))
                .when(new BreakConcentration(ILSA, cause))
                .then(new ConcentrationBroken(ILSA, SLEEP, cause));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("2 1 0 0 0 0");
        table.when(cast(ILSA, "sleep")).thenRefused("S4", "not-prepared");
        table.when(prepare(ILSA, "sleep")).thenRefused("S7", "spell-lost-today");
        table.given(new BeginMorning(null, null)).when(prepare(ILSA, "sleep")).thenAccepted();
    }

    @Test
    @DisplayName("S7: with nothing held there is nothing to lose")
    void nothingHeld() {
        table.when(new BreakConcentration(ILSA, Distraction.FLED)).thenRefused("S7", "nothing-held");
    }

    @Test
    @DisplayName("S7: a cleric, and only a cleric, may try again once cleric-retries-broken-spell is on")
    void clericRetries() {
        table.given(
                prepare(ODO, "cure-light-wounds"),
                new BreakConcentration(ODO, Distraction.MELEE),
                prepare(ILSA, "sleep"),
                new BreakConcentration(ILSA, Distraction.MELEE));
        table.when(prepare(ODO, "cure-light-wounds")).thenRefused("S7", "spell-lost-today");
        table.given(option("cleric-retries-broken-spell", true), prepare(ODO, "cure-light-wounds"));
        assertThat(table.slotsLeft(ODO)).isEqualTo("0 0 0 0 0 0");
        table.when(prepare(ILSA, "sleep")).thenRefused("S7", "spell-lost-today");
    }

    @Test
    @DisplayName("C8: death breaks concentration")
    void death() {
        table.given(prepare(ILSA, "sleep"))
                .when(new RecordDeath(ILSA))
                .then(new CasterDied(ILSA), new ConcentrationBroken(ILSA, SLEEP, Distraction.OTHER));
    }

    @Test
    @DisplayName("S8: a magic-user casts each spell once a day, and a cleric as often as slots last")
    void onceADay() {
        table.given(
                prepareAndCast(ILSA, "sleep"),
                prepareAndCast(ODO, "cure-light-wounds"),
                prepareAndCast(ODO, "cure-light-wounds"));
        table.when(prepare(ILSA, "sleep")).thenRefused("S8", "already-cast-today");
        table.given(new BeginMorning(null, null)).when(prepare(ILSA, "sleep")).thenAccepted();
    }

    @Test
    @DisplayName("C1: without rest, yesterday's cast and lost spells stay so")
    void unrested() {
        table.given(
                prepareAndCast(ILSA, "sleep"),
                prepare(ILSA, "light"),
                new BreakConcentration(ILSA, Distraction.FLED),
                new BeginMorning(null, List.of(ILSA)));
        table.when(prepare(ILSA, "sleep")).thenRefused("S8", "already-cast-today");
        table.when(prepare(ILSA, "light")).thenRefused("S7", "spell-lost-today");
    }

    @Test
    @DisplayName("S8: a spell and its reverse are one spell")
    void reverseCounts() {
        table.given(
                new DefineSpell(spell("grow"), "Grow", order(1), List.of("magic-user"), null, null, null, true),
                magicUser(BRAM, 2),
                study(BRAM));
        table.when(new CastSpell(BRAM, spell("grow"), true, true))
                .thenIncludes(new SpellCast(BRAM, spell("grow"), true));
        table.when(prepare(BRAM, "grow")).thenRefused("S8", "already-cast-today");
    }

    @Test
    @DisplayName("S8: a spell goes off the way it was prepared, unless the casting says otherwise")
    void whichWay() {
        table.given(new PrepareSpell(ODO, CURE, true))
                .when(cast(ODO, "cure-light-wounds"))
                .thenIncludes(new SpellCast(ODO, CURE, true));
        table.given(new PrepareSpell(ODO, CURE, true))
                .when(new CastSpell(ODO, CURE, null, false))
                .thenIncludes(new SpellCast(ODO, CURE, false));
    }

    @Test
    @DisplayName("S8: only a reversible spell has a reverse")
    void notReversible() {
        table.when(new PrepareSpell(ILSA, SLEEP, true)).thenRefused("S8", "not-reversible");
    }
}
