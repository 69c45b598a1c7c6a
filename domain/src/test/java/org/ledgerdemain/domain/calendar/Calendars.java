package org.ledgerdemain.domain.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** Calendars to test with. */
public final class Calendars {
    private Calendars() {}

    /** 62 days, and 63 in 502, 505 and so on. Day 1 is Thaw 1, 501 AF, a Moonday. Festivals lie outside the week of five days. */
    public static Calendar vale() {
        return new Calendar(
                List.of(
                        Month.of("Thaw", 20),
                        new Month("Longnight", 1, null, true, true, null, null),
                        Month.of("High Thaw", 20),
                        new Month("Leapfeast", 0, 1, true, true, null, null),
                        Month.of("Harvest", 11),
                        Month.of("Harrow'd", 10)),
                new LeapYears(3, 502, null),
                new Week(List.of("Sunday", "Moonday", "Starday", "Windday", "Fourth Day"), 501, 2),
                null,
                "AF",
                new WorldDate(501, 1, 1));
    }

    /** Our own, so that the JDK can check it. */
    static Calendar gregorian(LocalDate dayOne) {
        List<Month> months = Arrays.stream(java.time.Month.values())
                .map(it -> new Month(it.name(), it.minLength(), it.maxLength(), null, null, null, null))
                .toList();
        var week = new Week(
                Arrays.stream(DayOfWeek.values()).map(DayOfWeek::name).toList(), 1970, DayOfWeek.THURSDAY.getValue());
        return new Calendar(
                months,
                new LeapYears(4, 0, true),
                week,
                null,
                null,
                new WorldDate(dayOne.getYear(), dayOne.getMonthValue(), dayOne.getDayOfMonth()));
    }

    static Calendar plain(Month... months) {
        return new Calendar(List.of(months), null, null, null, null, new WorldDate(1, 1, months[0].opensWith()));
    }
}
