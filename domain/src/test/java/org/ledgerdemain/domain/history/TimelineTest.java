package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.CloseSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.OpenSession;

class TimelineTest extends AtTheTable {
    /** Enough entries to pass several checkpoints. Entry n, from 3 on, ends on day n − 1. */
    private static final int ENTRIES = 140;

    @BeforeEach
    void passADayInEachEntry() {
        IntStream.rangeClosed(3, ENTRIES).forEach(entry -> table.given(days(1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 31, 32, 33, 64, 128, 129, ENTRIES})
    void aCorrectionShowsFromItsEntryOnWhereverTheCheckpointsLie(int corrected) {
        table.given(correct(corrected, days(1_001)));

        for (int entry = 2; entry <= ENTRIES; entry++) {
            assertThat(dayAt(new Moment.AfterEntry(entry), History.CORRECTED))
                    .isEqualTo(entry - 1 + (entry < corrected ? 0 : 1_000));
            assertThat(dayAt(new Moment.AfterEntry(entry), History.RECORDED)).isEqualTo(entry - 1);
        }
    }

    @Test
    void thePastIsFoundThoughAFarCorrectionHasThinnedTheCheckpoints() {
        IntStream.rangeClosed(ENTRIES + 1, 3_000).forEach(entry -> table.given(days(1)));
        table.given(correct(3, days(1_001)));

        for (int entry : new int[] {3, 100, 511, 512, 513, 900, 1_000, 3_000}) {
            assertThat(dayAt(new Moment.AfterEntry(entry), History.CORRECTED)).isEqualTo(entry + 999);
            assertThat(dayAt(new Moment.EndOfDay(entry + 999), History.CORRECTED))
                    .isEqualTo(entry + 999);
            assertThat(dayAt(new Moment.AfterEntry(entry), History.RECORDED)).isEqualTo(entry - 1);
        }
    }

    @Test
    void everyDayIsFoundThoughACheckpointFallsOnAnInsertion() {
        IntStream.rangeClosed(ENTRIES + 1, 165).forEach(entry -> table.given(insert(entry - 1, days(1))));

        for (int day = 1; day <= 164; day++) {
            assertThat(dayAt(new Moment.EndOfDay(day), History.CORRECTED)).isEqualTo(day);
        }
    }

    @Test
    void knowsHowFarBackTheCorrectionsAfterAnEntryReach() {
        table.given(strike(90), strike(50), strike(70), insert(100, days(1)), days(1));

        assertThat(IntStream.rangeClosed(ENTRIES, ENTRIES + 4).map(chronicle()::disturbedAfter))
                .containsExactly(50, 50, 70, 100, Integer.MAX_VALUE);
    }

    @Test
    void placesGrowAlongTheTimeline() {
        table.given(correct(5, days(1), days(1)), insert(5, days(1)), strike(6), insert(6, days(1)));

        assertThat(table.timeline().beatsFrom(0).map(Beat::place).toList())
                .isSorted()
                .doesNotHaveDuplicates()
                .hasSize(ENTRIES + 5);
        assertThat(table.timeline().beatsFrom(5).takeWhile(beat -> beat.place() <= Beat.placeBefore(6)))
                .hasSize(3);
        assertThat(table.timeline().beatsOf(6)).singleElement().satisfies(beat -> {
            assertThat(beat.events()).isEmpty();
            assertThat(beat.place()).isGreaterThan(Beat.placeBefore(6));
        });
    }

    @Test
    void aDraftHasTheNextNumberAndTheTimeAfterItsStep() {
        Step step = ((Outcome.Accepted) preview(days(2))).step();
        Instant now = Instant.parse("2025-03-01T19:00:00Z");

        assertThat(table.timeline().draft(step, Table.GM, now).withHash("abc"))
                .isEqualTo(new Entry(ENTRIES + 1, now, Table.GM, null, new GameTime(ENTRIES + 1, 0), step, "abc"));
    }

    @Test
    void entriesComeInOrderWithNoGap() {
        assertThat(chronicle().entriesAfter(ENTRIES - 2).map(Entry::number)).containsExactly(ENTRIES - 1, ENTRIES);
        assertThat(chronicle().entriesAfter(Integer.MAX_VALUE)).isEmpty();
        assertThatThrownBy(() -> Timeline.EMPTY.plus(chronicle().entry(2))).hasMessage("Entry 2 cannot follow entry 0");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 31, 32, 64, 100, ENTRIES - 1})
    void findsTheBeatAfterWhichAConditionFirstHolds(int day) {
        Beat first = table.timeline()
                .firstBeatWhere(campaign -> GameTime.now(campaign).day() >= day);
        assertThat(first.entry().number()).isEqualTo(day + 1);
    }

    @Test
    void eachLaterRecordingHasOnlyTheCorrectionsMadeByThen() {
        table.given(correct(3, days(11)), days(1), strike(4));
        assertThat(table.timeline()
                        .recordingsAfter(ENTRIES - 1)
                        .map(then -> GameTime.now(then.today()).day()))
                .containsExactly(139, 149, 150, 149);
        assertThat(table.timeline().recordingsAfter(ENTRIES + 3)).isEmpty();
    }

    @Test
    void aGameSessionIsFoundWithCheckpointsOnBothSides() {
        table.given(new OpenSession(null, null), days(1), new CloseSession());
        IntStream.range(0, ENTRIES).forEach(entry -> table.given(days(1)));
        assertThat(table.timeline().beatsOfSession(1).map(beat -> beat.entry().number()))
                .containsExactly(141, 142, 143);
    }

    @Test
    void aDayThatSpansSeveralCheckpointsEndsWithItsLastEntry() {
        IntStream.range(0, 100).forEach(entry -> table.given(receive(1)));
        IntStream.range(0, 100).forEach(entry -> table.given(days(1)));
        assertThat(new Moment.EndOfDay(ENTRIES - 1)
                        .asCorrected(table.timeline())
                        .orElseThrow()
                        .entry()
                        .number())
                .isEqualTo(ENTRIES + 100);
    }

    private int dayAt(Moment moment, History history) {
        return GameTime.now(Vantage.of(table.timeline(), moment, history)
                        .orElseThrow()
                        .campaign())
                .day();
    }
}
