package org.ledgerdemain.projections.campaign;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.calendar.WorldDate;
import org.ledgerdemain.domain.clock.GameTime;

/**
 * One day by its number and by its date. Without a calendar it has only the first two fields.
 *
 * @param month its name
 */
public record DateView(
        int day,
        String date,
        @Nullable String weekday,
        @Nullable Integer year,
        @Nullable String month,
        @Nullable Integer dayOfMonth) {
    public static DateView of(Campaign campaign, int day) {
        String words = GameTime.dawnOf(day).dateIn(campaign);
        return Calendar.of(campaign)
                .map(calendar -> {
                    WorldDate date = calendar.dateOf(day);
                    return new DateView(
                            day,
                            words,
                            calendar.weekdayOf(date).orElse(null),
                            date.year(),
                            calendar.monthOf(date).name(),
                            date.day());
                })
                .orElseGet(() -> new DateView(day, words, null, null, null, null));
    }
}
