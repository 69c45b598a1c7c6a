package org.ledgerdemain.domain.calendar;

import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;

/** The arithmetic of a calendar. Days are counted from a fixed year, so the 3,650,000th costs no more than the first. */
record Reckoning(List<Month> months, @Nullable LeapYears leapYears) {
    private static final int FARTHEST_YEAR = 1 << 29;

    Month monthOf(WorldDate date) {
        return months.get(date.month() - 1);
    }

    int lengthOf(Month month, int year) {
        return month.length(leapYears != null && leapYears.include(year));
    }

    /** Names what is wrong with the date, unless the calendar has it. */
    WorldDate require(String field, WorldDate date) {
        Check.range(field + ".month", date.month(), 1, months.size());
        Month month = monthOf(date);
        int length = lengthOf(month, date.year());
        if (length == 0) {
            throw new InvalidField(
                    field, "names " + month.name() + ", which the year " + date.year() + " does not have");
        }
        int last = month.opensWith() + length - 1;
        if (date.day() < month.opensWith() || date.day() > last) {
            throw new InvalidField(
                    field,
                    "names day " + date.day() + " of " + month.name() + ", which runs from " + month.opensWith()
                            + " to " + last + " in the year " + date.year());
        }
        return date;
    }

    long count(WorldDate date) {
        return count(date, month -> true);
    }

    /** The days before the date, of those months that count. */
    long count(WorldDate date, Predicate<Month> counted) {
        int inYear = months.subList(0, date.month() - 1).stream()
                .filter(counted)
                .mapToInt(month -> lengthOf(month, date.year()))
                .sum();
        return startOfYear(counted).applyAsLong(date.year())
                + inYear
                + date.day()
                - monthOf(date).opensWith();
    }

    WorldDate dateAt(long count) {
        IntToLongFunction start = startOfYear(month -> true);
        int year = -FARTHEST_YEAR;
        for (int step = FARTHEST_YEAR; step > 0; step /= 2) {
            year += start.applyAsLong(year + step) <= count ? step : 0;
        }
        int left = (int) (count - start.applyAsLong(year));
        int place = 0;
        for (; left >= lengthOf(months.get(place), year); place++) {
            left -= lengthOf(months.get(place), year);
        }
        return new WorldDate(year, place + 1, months.get(place).opensWith() + left);
    }

    IntToLongFunction startOfYear(Predicate<Month> counted) {
        long common = yearLength(counted, false);
        long extra = yearLength(counted, true) - common;
        return year -> common * year + (leapYears == null ? 0 : extra * leapYears.before(year));
    }

    int yearLength(Predicate<Month> counted, boolean leapYear) {
        return months.stream()
                .filter(counted)
                .mapToInt(month -> month.length(leapYear))
                .sum();
    }
}
