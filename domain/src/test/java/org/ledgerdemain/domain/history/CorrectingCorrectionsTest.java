package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

class CorrectingCorrectionsTest extends AtTheTable {
    /** Entry 3 says 1 sp, and entry 4 corrects it to 20. */
    @BeforeEach
    void correctATreasure() {
        table.given(receive(1), correct(3, receive(20)));
    }

    @Test
    void strikingACorrectionTakesItBack() {
        table.when(strike(4))
                .then(new HistoryCorrected(
                        null, 4, List.of(new Amendment(3, false, receiving(20).events(), List.of(receiving(1))))));

        assertThat(entries(EntryStatus.STANDING)).containsExactly(1, 2, 3, 5);
        assertThat(table.when(strike(4)).thenRefused(null, "nothing-to-correct"))
                .startsWith("Entry 4 is already struck.");
    }

    @Test
    void eachStrikeOfTheStrikeBeforeTurnsItOverAgain() {
        table.given(strike(4), strike(5));
        assertThat(purse()).isEqualTo(1_020);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(5);

        table.given(strike(6));
        assertThat(purse()).isEqualTo(1_001);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(4, 6);
    }

    @Test
    void aReplacementGoesToTheEntryThatTheCorrectionWasAbout() {
        table.given(correct(4, receive(300)));

        assertThat(commandsOf(3)).containsExactly(receive(300));
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(4);
        assertThat(chronicle().entry(5).command()).isEqualTo(correct(4, receive(300)));
    }

    @Test
    void aStruckCorrectionComesBackWithItsOwnCommand() {
        table.given(new Undo(), correct(4, correct(3, receive(20))));

        assertThat(purse()).isEqualTo(1_020);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(5);
    }

    @Test
    void oneThatWasTakenBackTwiceStaysStruckWhileEitherStands() {
        table.given(strike(4), correct(4, receive(300)), new Undo());

        assertThat(purse()).isEqualTo(1_001);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(4, 6);
        assertThat(chronicle().correctionsOf(4)).containsExactly(5, 6);
    }

    @Test
    void bringingItBackReversesTheNewestThatTookItBack() {
        table.given(strike(4), correct(4, receive(300)), correct(4, correct(3, receive(20))));

        assertThat(purse()).isEqualTo(1_020);
        assertThat(chronicle().statusOf(6)).isEqualTo(EntryStatus.STRUCK);
    }

    @Test
    void strikingAnOldCorrectionDoesNotWipeOutANewerOne() {
        table.given(correct(3, receive(300)));

        assertThat(table.when(strike(4)).thenRefused(null, "nothing-to-correct"))
                .isEqualTo("Entry 3 has been corrected again since entry 4. Correct it as it stands now.");

        table.given(strike(5), strike(4));
        assertThat(purse()).isEqualTo(1_001);
    }

    @Test
    void anOvertakenCorrectionCanStillBeReplaced() {
        table.given(correct(3, receive(300)), correct(4, receive(4_000)));

        assertThat(purse()).isEqualTo(5_000);
    }

    @Test
    void takingACorrectionBackAlsoBringsBackWhatItsAnswersStruck() {
        table.given(spend(1_020), answered(strike(3), Map.of(5, Answer.Ruling.STRIKE)), strike(6));

        assertThat(purse()).isZero();
        assertThat(newestAmendments())
                .extracting(Amendment::entry, Amendment::knockOn)
                .containsExactly(tuple(3, false), tuple(5, false));
    }

    @Test
    void takingACorrectionBackMeetsConflictsLikeAnyOther() {
        table.given(spend(1_020));

        assertThat(conflictsOf(strike(4))).containsExactly("5 C3 insufficient-funds");
    }

    @Test
    void anEntryThatComesBackIsDecidedOnThePastAsItNowIs() {
        table.given(
                spend(1_020), new Undo(), new BeginDay(null), new Undo(), correct(3, new AdvanceClock(null, 4, null)));

        assertThat(conflictsOf(strike(6))).containsExactly("5 C3 insufficient-funds");
        table.given(strike(8));
        assertThat(onlyStepOf(7).events()).startsWith(new ClockAdvanced(new Hours(20)));
    }
}
