package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ledgerdemain.domain.clock.CloseSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.OpenSession;
import org.ledgerdemain.domain.money.Purse;

class VantageTest extends AtTheTable {
    @BeforeEach
    void playTwoGameSessionsAndMendTheFirst() {
        table.given(new OpenSession(null, null), receive(1), days(2), receive(20), new CloseSession()) // 3 to 7
                .given(receive(300)) // 8
                .given(new OpenSession(null, null), days(1), receive(4_000)) // 9 to 11
                .given(correct(4, receive(5)), insert(4, receive(50_000))); // 12, 13
    }

    @ParameterizedTest
    @CsvSource({
        "3, 1000, 1000",
        "4, 1005, 1001",
        "13, 51005, 55325",
        "5, 51005, 1001",
        "11, 55325, 5321",
        "12, 55325, 5325",
        "14, ,",
        "0, ,"
    })
    void afterAnEntry(int entry, Long corrected, Long recorded) {
        assertPurses(new Moment.AfterEntry(entry), corrected, recorded);
    }

    @ParameterizedTest
    @CsvSource({"1, 51025, 1021", "2, 55325, 55325", "3, ,"})
    void atTheEndOfAGameSession(int session, Long corrected, Long recorded) {
        assertPurses(new Moment.EndOfSession(session), corrected, recorded);
    }

    @ParameterizedTest
    @CsvSource({"1, 51005, 1001", "2, 51005, 1001", "3, 51325, 1321", "4, 55325, 55325", "5, ,", "0, ,"})
    void atTheEndOfADay(int day, Long corrected, Long recorded) {
        assertPurses(new Moment.EndOfDay(day), corrected, recorded);
    }

    @ParameterizedTest
    @EnumSource(History.class)
    void withTheRulesADayInsideAMoveIsReached(History history) {
        Vantage inside = Vantage.of(table.game(), table.timeline(), new Moment.EndOfDay(2), history)
                .orElseThrow();

        assertThat(GameTime.now(inside.campaign())).isEqualTo(new GameTime(2, 0));
        assertThat(inside.beatsFrom(5).map(Beat::time)).containsExactly(new GameTime(2, 0));
        assertThat(Vantage.of(table.game(), table.timeline(), new Moment.EndOfDay(3), history)
                        .orElseThrow()
                        .stoppedMove())
                .isNull();
    }

    @Test
    void now() {
        assertPurses(Moment.NOW, 55_325L, 55_325L);
        assertThat(at(Moment.NOW, History.CORRECTED)).isEqualTo(Vantage.today(table.timeline()));
        assertThat(at(Moment.NOW, History.CORRECTED).isAtEnd()).isTrue();
        assertThat(Moment.NOW
                        .asCorrected(table.timeline())
                        .map(beat -> beat.entry().number()))
                .contains(12);
    }

    @Test
    void daysFollowFromTheCorrectedClockButNotOnTheRecordedTimeline() {
        table.given(strike(5));

        assertPurses(new Moment.EndOfDay(1), 51_325L, 1_001L);
        assertPurses(new Moment.EndOfDay(4), null, 55_325L);
    }

    @Test
    void aCorrectedVantageSeesUpToItsPlace() {
        Vantage vantage = at(new Moment.AfterEntry(13), History.CORRECTED);

        assertThat(vantage.isAtEnd()).isFalse();
        assertThat(vantage.beatsFrom(3).map(beat -> beat.entry().number())).containsExactly(3, 4, 13);
    }

    @Test
    void aRecordedVantageKnowsNoLaterCorrection() {
        Vantage vantage = at(new Moment.AfterEntry(11), History.RECORDED);

        assertThat(vantage.isAtEnd()).isTrue();
        assertThat(vantage.history()).isEqualTo(History.RECORDED);
        assertThat(vantage.timeline().chronicle().statusOf(4)).isEqualTo(EntryStatus.STANDING);
        assertThat(vantage.beatsFrom(4).map(beat -> beat.entry().number())).containsExactly(4, 5, 6, 7, 8, 9, 10, 11);
    }

    @Test
    void anEntryBelongsToTheGameSessionInWhichItWasMadeAndItsBeatToTheOneInWhichItSits() {
        assertThat(chronicle().entriesAfter(1).map(Entry::session))
                .containsExactly(null, 1, 1, 1, 1, 1, null, 2, 2, 2, 2, 2);
        assertThat(table.timeline().beatsOfSession(1).map(beat -> beat.entry().number()))
                .containsExactly(3, 4, 13, 5, 6, 7);
    }

    private Vantage at(Moment moment, History history) {
        return Vantage.of(table.timeline(), moment, history).orElseThrow();
    }

    private void assertPurses(Moment moment, @Nullable Long corrected, @Nullable Long recorded) {
        assertThat(Stream.of(History.CORRECTED, History.RECORDED)
                        .map(history -> Vantage.of(table.timeline(), moment, history)
                                .map(it -> Purse.of(it.campaign(), ILSA).value())
                                .orElse(null)))
                .containsExactly(corrected, recorded);
    }
}
