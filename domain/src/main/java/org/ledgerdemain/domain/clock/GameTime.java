package org.ledgerdemain.domain.clock;

import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.calendar.Calendar;

/** C1: a moment on the campaign's one clock. Hour 0 is dawn. */
public record GameTime(int day, int hour) implements Comparable<GameTime>, Worded {

    public static final GameTime START = new GameTime(1, 0);

    static final Part<GameTime> NOW = new Part<>("clock", START);

    public static GameTime now(Campaign campaign) {
        return NOW.in(campaign);
    }

    public static GameTime dawnOf(int day) {
        return new GameTime(day, 0);
    }

    public GameTime plus(Hours hours) {
        int total = hour + hours.value();
        return new GameTime(day + total / Hours.IN_A_DAY, total % Hours.IN_A_DAY);
    }

    public Hours until(GameTime later) {
        return new Hours((later.day - day) * Hours.IN_A_DAY + later.hour - hour);
    }

    public boolean isAfter(GameTime other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(GameTime other) {
        return day == other.day ? Integer.compare(hour, other.hour) : Integer.compare(day, other.day);
    }

    /** The date alone, as a heading has it: "Day 17", or the date in the world's calendar. */
    public String dateIn(Campaign campaign) {
        return worldDate(campaign).orElse("Day " + day);
    }

    @Override
    public String inWords(Campaign campaign) {
        return worldDate(campaign).orElse("day " + day) + (hour == 0 ? "" : ", hour " + hour);
    }

    private Optional<String> worldDate(Campaign campaign) {
        return Calendar.of(campaign).map(calendar -> calendar.words(calendar.dateOf(day)));
    }
}
