package org.ledgerdemain.domain.calendar;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.clock.GameTime;

/** Reads a day as people type it. */
public final class Dates {
    private static final Pattern NUMBERED = Pattern.compile("(?:day ?)?(\\d{1,9}|\\d{1,3}(?:,\\d{3}){1,2})");

    private Dates() {}

    /**
     * The number of the day in "17", "Day 17" or a date of the campaign's calendar. A date with no year is in the clock's year.
     *
     * @throws InvalidField for the field {@code day}
     */
    public static int dayOf(Campaign campaign, String text) {
        return dayOf(campaign, "day", text);
    }

    /** The same, for a field with another name. */
    public static int dayOf(Campaign campaign, String field, String text) {
        return dayOf(campaign, field, text, false);
    }

    /** The same for a due day, where a date with no year is the next such date. */
    public static int comingDayOf(Campaign campaign, String field, String text) {
        return dayOf(campaign, field, text, true);
    }

    private static int dayOf(Campaign campaign, String field, String text, boolean coming) {
        Matcher numbered = NUMBERED.matcher(Phrase.searchable(text).strip());
        if (numbered.matches()) {
            int day = Integer.parseInt(numbered.group(1).replace(",", ""));
            Check.range(field, day, 1, Limits.LAST_DAY);
            return day;
        }
        Calendar calendar = Calendar.of(campaign)
                .orElseThrow(() -> new InvalidField(
                        field, "must be the number of a day, such as 17, since this campaign has no calendar"));
        int today = GameTime.now(campaign).day();
        int year = calendar.dateOf(today).year();
        long day = calendar.dayOf(dateIn(calendar, year, field, text));
        if (coming && day < today) {
            day = calendar.dayOf(dateIn(calendar, year + 1, field, text));
        }
        if (day < 1 || day > Limits.LAST_DAY) {
            throw new InvalidField(
                    field,
                    "must lie between " + calendar.words(calendar.dayOne()) + " and "
                            + calendar.words(calendar.dateOf(Limits.LAST_DAY)));
        }
        return (int) day;
    }

    /** Any date of the calendar, in this year unless it names its own. */
    public static WorldDate dateIn(Calendar calendar, int year, String field, String text) {
        Check.text(field, text);
        return new TypedDate(calendar, field, year).read(text);
    }
}
