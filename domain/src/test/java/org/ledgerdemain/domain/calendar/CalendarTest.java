package org.ledgerdemain.domain.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Faults.fault;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.calendar.Calendars.plain;
import static org.ledgerdemain.domain.calendar.Calendars.vale;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Undo;

class CalendarTest {
    @ParameterizedTest
    @CsvSource({"1895-03-07, 1, 4000", "1999-12-31, 1, 800", "-0102-01-01, 13, 9000", "2024-02-29, 997, 3600"})
    void theGregorianCalendarAgreesWithTheJdk(LocalDate dayOne, int stride, int dates) {
        Calendar calendar = Calendars.gregorian(dayOne);
        for (int day = 1; day < dates * stride; day += stride) {
            LocalDate due = dayOne.plusDays(day - 1L);
            WorldDate date = calendar.dateOf(day);
            assertThat(date).isEqualTo(new WorldDate(due.getYear(), due.getMonthValue(), due.getDayOfMonth()));
            assertThat(calendar.weekdayOf(date)).contains(due.getDayOfWeek().name());
            assertThat(calendar.dayOf(date)).isEqualTo(day);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1   | Thaw 1, 501 AF      | Moonday
            20  | Thaw 20, 501 AF     | Sunday
            21  | Longnight, 501 AF   |
            22  | High Thaw 1, 501 AF | Moonday
            42  | Harvest 1, 501 AF   | Moonday
            63  | Thaw 1, 502 AF      | Starday
            104 | Leapfeast, 502 AF   |
            105 | Harvest 1, 502 AF   | Starday
            126 | Thaw 1, 503 AF      | Windday
            """)
    void festivalsAndLeapDaysPassOutsideTheWeek(int day, String words, @Nullable String weekday) {
        assertThat(vale().words(vale().dateOf(day))).isEqualTo(words);
        assertThat(vale().weekdayOf(vale().dateOf(day))).isEqualTo(Optional.ofNullable(weekday));
    }

    @Test
    void aMonthMayNumberItsDaysFromAnotherStartAndOpenOnAFixedWeekday() {
        var months = List.of(Month.of("Holiday", 1), new Month("Year", 9, null, null, null, 2, 3));
        var calendar = new Calendar(
                months, null, new Week(List.of("A", "B", "C", "D", "E"), 7, 1), "RY", null, new WorldDate(7, 1, 1));
        assertThat(IntStream.of(1, 2, 10, 12, 14)
                        .mapToObj(calendar::dateOf)
                        .map(date -> calendar.words(date) + " "
                                + calendar.weekdayOf(date).orElseThrow()))
                .containsExactly(
                        "Holiday, RY 7 A", "Year 2, RY 7 C", "Year 10, RY 7 A", "Year 2, RY 8 C", "Year 4, RY 8 E");
        assertThat(calendar.dayOf(new WorldDate(8, 2, 4))).isEqualTo(14);
        assertThat(plain(Month.of("Only", 5)).weekdayOf(new WorldDate(1, 1, 1))).isEmpty();
    }

    @Test
    void aCalendarIsMovedSoThatADayHasADate() {
        assertThat(vale().placing(105, new WorldDate(502, 5, 1))).isEqualTo(vale());
        assertThat(vale().placing(3, new WorldDate(503, 1, 1)).dayOne()).isEqualTo(new WorldDate(502, 6, 9));
    }

    @Test
    void timeReadsInTheCalendarOnceItIsSet() {
        Table table = Table.goblins().given(days(16));
        assertThat(List.of(table.now().inWords(table.campaign()), table.now().dateIn(table.campaign())))
                .containsExactly("day 17", "Day 17");
        table.when(new SetCalendar(vale())).then(new CalendarSet(vale()));
        table.given(hours(3));
        assertThat(List.of(table.now().inWords(table.campaign()), table.now().dateIn(table.campaign())))
                .containsExactly("Thaw 17, 501 AF, hour 3", "Thaw 17, 501 AF");
        table.when(new SetCalendar(vale())).thenRefused("C11", "already-so");
        table.given(new Undo(), new Undo());
        assertThat(Calendar.of(table.campaign())).isEmpty();
    }

    @Test
    void aFieldAtItsDefaultIsLeftOut() {
        assertThat(new Month("Thaw", 20, 20, false, false, 1, null)).isEqualTo(Month.of("Thaw", 20));
        assertThat(new LeapYears(4, 0, false)).isEqualTo(new LeapYears(4, 0, null));
    }

    static Stream<Arguments> faults() {
        List<Month> months = vale().months();
        return Stream.of(
                fault("name", () -> Month.of(" ", 1)),
                fault("days", () -> Month.of("Thaw", 1_001)),
                fault("leapDays", () -> new Month("Thaw", 1, -1, null, null, null, null)),
                fault("firstDay", () -> new Month("Thaw", 1, null, null, null, -1, null)),
                fault("firstWeekday", () -> new Month("Thaw", 1, null, null, null, null, 0)),
                fault("every", () -> new LeapYears(0, 0, null)),
                fault("from", () -> new LeapYears(4, Integer.MIN_VALUE, null)),
                fault("days", () -> new Week(List.of(), 0, 1)),
                fault("days", () -> new Week(List.of(""), 0, 1)),
                fault("year", () -> new Week(List.of("A"), Integer.MAX_VALUE, 1)),
                fault("opensOn", () -> new Week(List.of("A"), 0, 2)),
                fault(
                        "months",
                        () -> plain(
                                Collections.nCopies(101, Month.of("Thaw", 1)).toArray(Month[]::new))),
                fault("months", () -> plain(new Month("Thaw", 0, 1, null, null, null, null))),
                fault("months", () -> plain(new Month("Thaw", 1, 0, null, null, null, null))),
                fault("yearPrefix", () -> new Calendar(months, null, null, "", null, vale().dayOne())),
                fault("yearSuffix", () -> new Calendar(months, null, null, null, "", vale().dayOne())),
                fault(
                        "dayOne.year",
                        () -> new Calendar(months, null, null, null, null, new WorldDate(10_000_001, 1, 1))),
                fault("dayOne.month", () -> new Calendar(months, null, null, null, null, new WorldDate(1, 7, 1))),
                fault("dayOne", () -> new Calendar(months, null, null, null, null, new WorldDate(1, 4, 1))));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aCalendarThatCannotBeIsRefusedByItsField(String field, Supplier<Object> making) {
        assertFault(field, making);
    }
}
