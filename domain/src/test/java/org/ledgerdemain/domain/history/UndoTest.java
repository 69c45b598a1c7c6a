package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

class UndoTest extends AtTheTable {
    @Test
    void retractsTheEventsOfTheNewestEntry() {
        Campaign before = table.campaign();
        table.given(receive(50));

        table.when(new Undo())
                .then(new HistoryCorrected(
                        null, 3, List.of(new Amendment(3, false, receiving(50).events(), List.of()))));

        assertThat(table.campaign()).isEqualTo(before);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(3);
        assertThat(chronicle().correctionsOf(3)).containsExactly(4);
        assertThat(chronicle().entry(3).step()).isEqualTo(receiving(50));
    }

    @Test
    void passesOverUndosAndWhatTheyUndid() {
        table.given(receive(1), receive(20), new Undo(), receive(300), receive(4_000), new Undo(), new Undo());
        assertThat(chronicle().undoTarget()).isEqualTo(3);
        assertThat(purse()).isEqualTo(1_001);

        table.given(new Undo());

        assertThat(purse()).isEqualTo(1_000);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(3, 4, 6, 7);
    }

    @Test
    void aLongRunGoesBackToEntry1AndNoFurther() {
        IntStream.range(0, 200).forEach(n -> table.given(receive(1)));
        for (int left = 199; left >= 0; left--) {
            table.given(new Undo());
            assertThat(purse()).isEqualTo(1_000 + left);
        }
        table.given(new Undo());

        table.when(new Undo()).thenRefused(null, "first-entry-stays");
        assertThat(table.campaign()).isEqualTo(Table.goblins().campaign());
    }

    @Test
    void ofACorrectionRestoresWhatItReplacedRestatedAndStruck() {
        table.given(receive(500), new BeginDay(null), spend(1_400), new BeginDay(null));
        Campaign before = table.campaign();
        table.given(answered(correct(3, new AdvanceClock(null, 5, null)), Map.of(5, Answer.Ruling.STRIKE)), new Undo());

        assertThat(table.campaign()).isEqualTo(before);
        assertThat(entries(EntryStatus.STANDING)).containsExactly(1, 2, 3, 4, 5, 6, 8);
        assertThat(newestAmendments())
                .extracting(Amendment::entry, Amendment::knockOn)
                .containsExactly(tuple(3, false), tuple(4, true), tuple(5, false));
        assertThat(chronicle().correctionsOf(3)).containsExactly(7, 8);
        assertThat(chronicle().correctionsOf(6)).isEmpty();
        assertThat(chronicle().correctionsOf(7)).containsExactly(8);
    }

    @Test
    void ofASecondCorrectionLeavesTheFirst() {
        table.given(receive(1), correct(3, receive(20)), correct(3, receive(300)), new Undo());

        assertThat(newestAmendments())
                .containsExactly(new Amendment(3, false, receiving(300).events(), List.of(receiving(20))));
        assertThat(purse()).isEqualTo(1_020);
    }

    @Test
    void ofAnInsertionStrikesIt() {
        table.given(receive(1), insert(2, receive(20)), new Undo());

        assertThat(purse()).isEqualTo(1_001);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(4);
    }

    @Test
    void isItselfTakenBackByStrikingIt() {
        table.given(receive(50), new Undo(), strike(4));
        assertThat(purse()).isEqualTo(1_050);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(4);

        table.given(new Undo());
        assertThat(purse()).isEqualTo(1_000);
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(3, 5);
        assertThat(chronicle().undoTarget()).isEqualTo(2);
    }
}
