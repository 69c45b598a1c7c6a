package org.ledgerdemain.application.exports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.openjdk.jol.info.GraphLayout;

/** Work that folds a long campaign again must not need the heap for all its checkpoints twice. */
@Tag("slow")
class SecondFoldTest {
    private static final Office OFFICE = Office.SHARED;
    private static final String ONE_COIN = "{type: ReceiveMoney, caster: ilsa, amount: 1}";

    private static CampaignStream stream;

    /** What a whole second fold holds beyond its chronicle. It has 312 checkpoints, and a thinned one has 80. */
    private static long wholeFold;

    @BeforeAll
    static void play() {
        CampaignId id = OFFICE.withIlsa();
        IntStream.rangeClosed(3, 10_000).forEach(entry -> OFFICE.send(id, ONE_COIN));
        stream = OFFICE.ledger.streams().get(id);
        List<Entry> entries = stream.timeline().chronicle().entriesAfter(0).toList();
        wholeFold = stateBeside(Timeline.EMPTY.plus(entries));
    }

    @Test
    void verifying() {
        assertThat(stateBeside(Verifier.verify(OFFICE.ledger, stream).timeline()))
                .isLessThan(wholeFold / 8);
    }

    @Test
    void walkingThroughTheRecord() {
        Timeline last = stream.timeline()
                .recordingsAfter(0)
                .reduce((earlier, later) -> later)
                .orElseThrow();

        assertThat(stateBeside(last)).isLessThan(wholeFold / 2);
    }

    @Test
    void correctingAnEarlyEntry() {
        var strike = (Outcome.Accepted) Clerk.preview(
                OFFICE.ledger.gameOf(stream.id()),
                stream.timeline(),
                Table.GM,
                OFFICE.instruction(stream.id(), "{type: CorrectEntry, entry: 3, reason: Twice}"));

        assertThat(stateBeside(stream.timeline().supposing(strike.step(), Table.GM)))
                .isLessThan(wholeFold / 2);
    }

    private static long stateBeside(Timeline second) {
        Timeline first = stream.timeline();
        return GraphLayout.parseInstance(first, second.chronicle(), second).totalSize()
                - GraphLayout.parseInstance(first, second.chronicle()).totalSize();
    }
}
