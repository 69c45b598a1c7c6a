package org.ledgerdemain.domain.calendar;

import java.util.List;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;

/**
 * The weekdays, and where their round is pinned.
 *
 * @param opensOn the weekday of the first day of {@code year}, counted from 1
 */
public record Week(List<String> days, int year, int opensOn) {
    public Week {
        Check.size("days", days, 1, Limits.WEEKDAYS);
        days.forEach(day -> Check.label("days", day));
        Check.range("year", year, -Limits.YEAR, Limits.YEAR);
        Check.range("opensOn", opensOn, 1, days.size());
    }

    /** The weekday so many days after the one with this number. */
    String after(int weekday, long passed) {
        return days.get(Math.floorMod(weekday - 1 + passed, days.size()));
    }
}
