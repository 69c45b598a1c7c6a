package org.ledgerdemain.projections.rows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.Played;

class BeatsTest {
    private final Beats beats = new Beats(Vantage.today(
            Played.goblins().given("BeginDay note: Dawn\n".repeat(3)).timeline()));

    @Test
    void theSameRecentEntriesAreFoldedOnce() {
        assertThat(beats.from(2).toList().get(0).after())
                .isSameAs(beats.from(2).toList().get(0).after());
    }

    @Test
    void eachListStartsAtItsOwnEntry() {
        assertThat(entriesOf(beats.from(3))).containsExactly(3, 4);
        assertThat(entriesOf(beats.from(2))).containsExactly(2, 3, 4);
        assertThat(entriesOf(beats.from(4))).containsExactly(4);
    }

    private static Stream<Integer> entriesOf(Stream<Beat> beats) {
        return beats.map(beat -> beat.entry().number());
    }
}
