package org.ledgerdemain.domain.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.calendar.Calendars.plain;
import static org.ledgerdemain.domain.calendar.Calendars.vale;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;

class DatesTest {
    /** Day 70 is in 502, which begins on day 63. */
    private static final Table TABLE = Table.goblins().given(new SetCalendar(vale()), days(69));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            17                           | 17
            " Day 17 "                   | 17
            day 1,200                    | 1200
            Thaw 1, 501 AF               | 1
            thaw 17 501                  | 17
            17 THAW 501 A.F.             | 17
            the 17th of Thaw in 501      | 17
            17-Thaw-501                  | 17
            Starday, Thaw 17, 501 AF     | 17
            Fourth Day, Thaw 4, 501      | 4
            Thaw 17                      | 79
            High Thaw 2, 501             | 23
            Hig. 2, 501                  | 23
            harv 1, 501                  | 42
            Harrow’d 10, 501             | 62
            harrowd 1, 501               | 53
            Longnight                    | 83
            Longnight 1                  | 83
            Longnight, 501 AF            | 21
            Longnight 1, 501             | 21
            Leapfeast 502                | 104
            501-01-01                    | 1
            501-02-02                    | 23
            501-4-10                     | 62
            """)
    void aDayIsReadInItsUsualSpellings(String typed, int day) {
        assertThat(Dates.dayOf(TABLE.campaign(), typed)).isEqualTo(day);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0                       | must be from 1 to 3,650,000
            Frost 3                 | names no month of this calendar; write it as "Thaw 1, 501 AF"
            Hi 3                    | names no month
            3/2/501                 | names no month
            Har 3                   | could be in Harvest or Harrow'd
            Thaw                    | must give one day of Thaw
            Thaw 1 2 501            | must give one day of Thaw
            Thaw 21                 | names day 21 of Thaw, which runs from 1 to 20 in the year 502
            Thaw 0                  | names day 0 of Thaw
            Leapfeast 501           | names Leapfeast, which the year 501 does not have
            501-05-01               | names month 5 of 4
            501-00-01               | names month 0 of 4
            Harrow'd 10, 500        | must lie between Thaw 1, 501 AF and
            Longnight 7             | must lie between
            Thaw 1, 99999           | must lie between
            Sunday, Thaw 1, 501     | has a word that is no part of Moonday, Thaw 1, 501 AF
            Longnight 501 BC        | has a word that is no part of Longnight, 501 AF
            ' '                     | must have 1 to
            """)
    void whatIsNoDayIsRefusedWithTheCause(String typed, String cause) {
        assertThatThrownBy(() -> Dates.dayOf(TABLE.campaign(), "dueDay", typed))
                .isInstanceOf(InvalidField.class)
                .hasMessageStartingWith("dueDay " + cause);
    }

    @Test
    void withNoCalendarOnlyNumbersAreDays() {
        assertThat(Dates.dayOf(Table.goblins().campaign(), "Day 17")).isEqualTo(17);
        assertThatThrownBy(() -> Dates.dayOf(Table.goblins().campaign(), "Thaw 17"))
                .hasMessageContaining("has no calendar");
    }

    static Stream<Calendar> calendars() {
        return Stream.of(
                vale(),
                vale().placing(1, new WorldDate(-2, 1, 1)),
                plain(Month.of("Eve", 1), Month.of("Month 2", 12), new Month("2nd Moon", 5, null, null, null, 0, null)),
                new Calendar(vale().months(), null, null, "Year of the Crown", null, new WorldDate(0, 1, 1)));
    }

    @ParameterizedTest
    @MethodSource("calendars")
    void everyDateThatIsShownCanBeTypedBack(Calendar calendar) {
        Campaign campaign =
                Table.goblins().given(new SetCalendar(calendar), days(100)).campaign();
        IntStream.concat(IntStream.rangeClosed(1, 260), IntStream.of(Limits.LAST_DAY))
                .forEach(day -> assertThat(
                                Dates.dayOf(campaign, GameTime.dawnOf(day).dateIn(campaign)))
                        .isEqualTo(day));
    }

    @ParameterizedTest
    @EnumSource(History.class)
    void aDateNamesTheEndOfItsDayOnEitherTimeline(History history) {
        Timeline timeline =
                Table.goblins().given(days(1), days(1), new SetCalendar(vale())).timeline();
        assertThat(Vantage.of(timeline, new Moment.EndOfDate("Thaw 2"), history).map(at -> GameTime.now(at.campaign())))
                .contains(GameTime.dawnOf(2));
    }

    @ParameterizedTest
    @CsvSource({"Thaw 8, 70", "Thaw 7, 132", "Thaw 7 502, 69"})
    void aDueDateWithNoYearIsTheNextSuchDate(String typed, int day) {
        assertThat(Dates.comingDayOf(TABLE.campaign(), "dueDay", typed)).isEqualTo(day);
    }
}
