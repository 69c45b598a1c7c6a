package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.rulebook.SpellId;

class CorrectEntryTest extends AtTheTable {
    @Test
    void replacesAnEntryAndLeavesAloneWhatItDoesNotMove() {
        table.given(receive(500), spend(100));

        table.when(correct(3, receive(50)))
                .then(new HistoryCorrected(
                        null,
                        null,
                        List.of(new Amendment(3, false, receiving(500).events(), List.of(receiving(50))))));

        assertThat(purse()).isEqualTo(950);
        assertThat(entries(EntryStatus.RESTATED)).containsExactly(3);
        assertThat(entries(EntryStatus.STANDING)).containsExactly(1, 2, 4, 5);
        assertThat(chronicle().recordedSteps(3)).containsExactly(receiving(500));
        assertThat(chronicle().stepsOf(5)).isEmpty();
    }

    @Test
    void withoutAReplacementStrikes() {
        table.given(receive(1), receive(20), strike(3), correct(4));

        assertThat(purse()).isEqualTo(1_000);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(3, 4);
    }

    @Test
    void decidesEachNewCommandAfterTheOneBefore() {
        table.given(receive(1), correct(3, receive(500), spend(1_500)));

        assertThat(purse()).isZero();
        assertThat(order()).containsExactly(1, 2, 3, 3, 4);
    }

    @Test
    void restatesALaterEntryWhoseEventsChange() {
        table.given(new AdvanceClock(null, 4, null), new BeginDay(null), correct(3, new AdvanceClock(null, 10, null)));

        List<Event> was = List.of(new ClockAdvanced(new Hours(20)), new DawnCame(List.of()));
        List<Event> is = List.of(new ClockAdvanced(new Hours(14)), new DawnCame(List.of()));
        assertThat(newestAmendments())
                .hasSize(2)
                .endsWith(new Amendment(
                        4, true, was, List.of(new Step(Instruction.of(new BeginDay(null)), is, List.of()))));
        assertThat(entries(EntryStatus.RESTATED)).containsExactly(3, 4);
    }

    @Test
    void aStruckEntryComesBackWithItsOwnCommand() {
        table.given(receive(1), strike(3), receive(20), new Undo(), correct(3, receive(1)), correct(5, receive(20)));

        assertThat(purse()).isEqualTo(1_021);
        assertThat(entries(EntryStatus.STANDING)).hasSize(8);
        assertThat(chronicle().correctionsOf(3)).containsExactly(4, 7);
    }

    @Test
    void isRefusedIfTheRulesRefuseTheReplacementBackThen() {
        table.given(spend(1), receive(5_000));

        table.when(correct(3, spend(1_001))).thenRefused("C3", "insufficient-funds");
        table.when(correct(3, CastSpell.now(ILSA, KINDLE))).thenRefused("G4", "spell-not-known");
    }

    @Test
    void itsOverrideCoversJustTheNewCommandsThatNeedOne() {
        Instruction own =
                Instruction.of(CastSpell.now(ILSA, new SpellId("yawn"))).overriding("Her own reason");
        var replacement =
                List.of(Instruction.of(receive(2)), Instruction.of(CastSpell.now(ILSA, new SpellId("spark"))), own);
        table.given(receive(1))
                .whenOverridden(new CorrectEntry(3, WHY, replacement, null))
                .thenAccepted();

        List<Step.OverriddenRule> unknown = List.of(new Step.OverriddenRule("G4", "spell-not-known"));
        assertThat(chronicle().stepsOf(3))
                .extracting(step -> step.command().override(), Step::overrides)
                .containsExactly(
                        tuple(null, List.of()), tuple("The GM says so", unknown), tuple("Her own reason", unknown));
    }

    @Test
    void whatTakesThePlaceOfASecretIsSecret() {
        table.when(Table.GM, Instruction.of(receive(1)).inSecret()).thenAccepted();
        table.given(receive(2), receive(3), strike(3), correct(3, receive(10)), correct(4, receive(20)));
        table.when(Table.GM, Instruction.of(correct(5, receive(30))).inSecret()).thenAccepted();

        assertThat(Stream.of(3, 4, 5).map(entry -> onlyStepOf(entry).command().secret()))
                .containsExactly(true, false, true);
    }

    @Test
    void refusesWhatCannotBeCorrected() {
        table.given(receive(1), receive(2), strike(4));

        table.when(strike(1)).thenRefused(null, "first-entry-stays");
        assertThat(table.when(strike(6)).thenRefused("C11", "unknown-id"))
                .isEqualTo("There is no entry 6. The newest is 5.");
        table.when(correct(3, receive(1))).thenRefused(null, "nothing-to-correct");
        table.when(strike(4)).thenRefused(null, "nothing-to-correct");
        table.when(correct(3, new Undo())).thenRefused(null, "invalid-field");
    }

    @Test
    void checksItsFields() {
        List<Instruction> tooMany = Collections.nCopies(101, Instruction.of(receive(1)));

        assertInvalid("entry", () -> strike(0));
        assertInvalid("reason", () -> new CorrectEntry(2, " ", null, null));
        assertInvalid("replacement", () -> new CorrectEntry(2, WHY, tooMany, null));
        assertInvalid("after", () -> insert(0, receive(1)));
        assertInvalid("reason", () -> new InsertEntry(2, "", Instruction.of(receive(1)), null));
        assertInvalid("", () -> new Answer.Replacement(List.of()));
        assertInvalid("note", () -> new Instruction(receive(1), "", false, null));
        assertInvalid("override", () -> Instruction.of(receive(1)).overriding(""));
    }

    private static void assertInvalid(String field, Runnable making) {
        assertThatThrownBy(making::run)
                .isInstanceOfSatisfying(
                        InvalidField.class, it -> assertThat(it.field()).isEqualTo(field));
    }
}
