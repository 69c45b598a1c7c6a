package org.ledgerdemain.domain.clock;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.calendar.Calendar;

/**
 * C1: a moment on the campaign's one clock. Hour 0 is dawn.
 *
 * @param minute C16: left out at the top of the hour
 */
public record GameTime(int day, int hour, @Nullable Integer minute) implements Comparable<GameTime>, Worded {

    public static final GameTime START = new GameTime(1, 0);

    static final Part<GameTime> NOW = new Part<>("clock", START);

    /** Set only between a move's first stop and its end. */
    static final Part<Optional<GameTime>> MOVE_BEGAN = Part.ofTheRecord("move under way", Optional.empty());

    public GameTime {
        minute = Integer.valueOf(0).equals(minute) ? null : minute;
    }

    public GameTime(int day, int hour) {
        this(day, hour, null);
    }

    public static GameTime now(Campaign campaign) {
        return NOW.in(campaign);
    }

    public static GameTime dawnOf(int day) {
        return new GameTime(day, 0);
    }

    public int minuteOfHour() {
        return requireNonNullElse(minute, 0);
    }

    /** C16: downtime and interest count from here. */
    public GameTime topOfHour() {
        return minute == null ? this : new GameTime(day, hour);
    }

    public GameTime plus(Hours hours) {
        return plusMinutes((long) hours.value() * Turns.MINUTES_IN_AN_HOUR);
    }

    public GameTime plus(Turns turns) {
        return plusMinutes((long) turns.value() * Turns.MINUTES);
    }

    GameTime plusMinutes(long minutes) {
        long total = inMinutes() + minutes;
        int hours = Math.toIntExact(total / Turns.MINUTES_IN_AN_HOUR);
        return new GameTime(hours / Hours.IN_A_DAY, hours % Hours.IN_A_DAY, (int) (total % Turns.MINUTES_IN_AN_HOUR));
    }

    /** None, if that time has come. */
    public Turns turnsUntil(GameTime later) {
        return new Turns(Math.toIntExact(Math.max(0, later.inMinutes() - inMinutes()) / Turns.MINUTES));
    }

    /** From the top of this hour to the top of that one. */
    public Hours until(GameTime later) {
        return new Hours((later.day - day) * Hours.IN_A_DAY + later.hour - hour);
    }

    public boolean isAfter(GameTime other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(GameTime other) {
        return Long.compare(inMinutes(), other.inMinutes());
    }

    /** The date alone, as a heading has it: "Day 17", or the date in the world's calendar. */
    public String dateIn(Campaign campaign) {
        return worldDate(campaign).orElse("Day " + day);
    }

    @Override
    public String inWords(Campaign campaign) {
        return worldDate(campaign).orElse("day " + day) + timeOfDay();
    }

    /** What follows the date, such as ", hour 3, minute 20". Empty at dawn. */
    @Internal
    public String timeOfDay() {
        return minute != null ? ", hour " + hour + ", minute " + minute : hour == 0 ? "" : ", hour " + hour;
    }

    private long inMinutes() {
        return ((long) day * Hours.IN_A_DAY + hour) * Turns.MINUTES_IN_AN_HOUR + minuteOfHour();
    }

    private Optional<String> worldDate(Campaign campaign) {
        return Calendar.of(campaign).map(calendar -> calendar.words(calendar.dateOf(day)));
    }
}
