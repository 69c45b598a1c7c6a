package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

class InsertEntryTest extends AtTheTable {
    @Test
    void isKnownByItsOwnNumberAndSitsWhereItWasPut() {
        table.given(days(3));

        table.when(insert(2, receive(50)))
                .then(new HistoryCorrected(
                        2, null, List.of(new Amendment(4, false, List.of(), List.of(receiving(50))))));

        assertThat(order()).containsExactly(1, 2, 4, 3);
        assertThat(purse()).isEqualTo(1_050);
        assertThat(entries(EntryStatus.STANDING)).containsExactly(1, 2, 3, 4);
        assertThat(chronicle().correctionsOf(4)).isEmpty();
        assertThat(table.timeline().beatsOf(4)).extracting(Beat::time).containsExactly(new GameTime(1, 0));
        assertThat(chronicle().entry(4).time()).isEqualTo(new GameTime(4, 0));
    }

    @Test
    void goesStraightAfterItsEntryEvenIfThatWasInsertedToo() {
        table.given(
                receive(3),
                insert(2, receive(4)),
                insert(2, receive(5)),
                insert(5, receive(6)),
                insert(4, receive(7)),
                insert(6, receive(8)));

        assertThat(order()).containsExactly(1, 2, 5, 6, 8, 4, 7, 3);
        assertThat(chronicle().rootOf(8)).isEqualTo(2);
        assertThat(purse()).isEqualTo(1_033);
    }

    @Test
    void isDecidedAfterItsEntryAndBeforeWhatWasInsertedThereEarlier() {
        table.given(insert(2, receive(500)), insert(3, receive(500)));

        table.when(insert(2, spend(1_001))).thenRefused("C3", "insufficient-funds");
        table.when(insert(3, spend(1_501))).thenRefused("C3", "insufficient-funds");
        table.given(insert(3, spend(1_500)));
        assertThat(purse()).isEqualTo(500);
    }

    @Test
    void goesBeforeOrAfterACorrectedEntry() {
        table.given(receive(1), correct(3, receive(200), spend(1_200)));

        assertThat(conflictsOf(insert(2, spend(1)))).containsExactly("3 C3 insufficient-funds");
        table.when(insert(3, spend(1))).thenRefused("C3", "insufficient-funds");
        table.given(insert(2, receive(30)), insert(3, spend(10)));

        assertThat(order()).containsExactly(1, 2, 5, 3, 3, 6, 4);
        assertThat(purse()).isEqualTo(20);
    }

    @Test
    void goesAfterTheFirstEntryAStruckOneOrAnUndo() {
        table.given(receive(1), new Undo(), insert(4, receive(20)), insert(3, receive(300)), insert(1, days(1)));

        assertThat(order()).containsExactly(1, 7, 2, 3, 6, 4, 5);
        assertThat(purse()).isEqualTo(1_320);
    }

    @Test
    void isCorrectedStruckAndBroughtBackInItsPlace() {
        table.given(days(1), insert(2, receive(1)), insert(4, receive(20)), correct(4, receive(300)));
        assertThat(entries(EntryStatus.RESTATED)).containsExactly(4);
        assertThat(purse()).isEqualTo(1_320);

        table.given(strike(4));
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(4);
        assertThat(purse()).isEqualTo(1_020);

        table.given(correct(4, receive(1)));
        assertThat(entries(EntryStatus.STANDING)).hasSize(8);
        assertThat(order()).containsExactly(1, 2, 4, 5, 3, 6, 7, 8);
    }

    @Test
    void comesBackWholeWithItsOwnCommand() {
        InsertEntry insertion = answered(insert(2, spend(600)), Map.of(3, Answer.Ruling.STRIKE));
        table.given(spend(700), insertion, new Undo(), correct(4, insertion));

        assertThat(purse()).isEqualTo(400);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(3);
    }

    @Test
    void anInsertedEntryCanBeInConflict() {
        table.given(receive(500), days(1), insert(3, spend(1_500)));

        assertThat(conflictsOf(strike(3))).containsExactly("5 C3 insufficient-funds");
    }

    @Test
    void needsAnEntryToFollowAndACommandOfTheGame() {
        table.when(insert(3, receive(1))).thenRefused("C11", "unknown-id");
        table.when(insert(2, strike(2))).thenRefused(null, "invalid-field");
    }
}
