package org.ledgerdemain.projections.simulation.auditor;

import java.util.Map;

/** C1 and C16: the campaign's clock, in minutes since dawn of day 1. */
final class Hourglass {
    /** In hours. */
    static final int DAY = 24;

    static final int MINUTES_PER_HOUR = 60;
    static final int MINUTES_PER_TURN = 10;

    private long minutes;

    /** True if a dawn came. */
    boolean follow(Deed deed, Rules rules) {
        long recordedHours = recorded(deed, "hours");
        long dawn = today() * DAY;
        long then =
                switch (deed.type()) {
                    case "AdvanceClock" ->
                        minutes
                                + (deed.command().path("days").asLong() * DAY
                                                + deed.command().path("hours").asLong())
                                        * MINUTES_PER_HOUR;
                    case "PassTurns" -> minutes + deed.command().path("turns").asLong(1) * MINUTES_PER_TURN;
                    case "BeginDay" -> dawn * MINUTES_PER_HOUR;
                    case "BeginMorning" ->
                        (dawn + (rules.areStudyScrolls() ? rules.number("study-hours") : 0)) * MINUTES_PER_HOUR;
                    // The auditor keeps no agenda.
                    case "AdvanceToNext" -> (now() + recordedHours) * MINUTES_PER_HOUR;
                    default -> minutes;
                };
        deed.expect("hours passed", recordedHours, then / MINUTES_PER_HOUR - now());
        deed.expect(
                "change of the minute",
                recorded(deed, "minutes"),
                then % MINUTES_PER_HOUR - minutes % MINUTES_PER_HOUR);
        minutes = then;
        deed.expect("dawns", deed.recorded("DawnCame").size(), now() >= dawn ? 1 : 0);
        return now() >= dawn;
    }

    /** In whole hours, which is how interest counts. */
    long now() {
        return minutes / MINUTES_PER_HOUR;
    }

    long minutes() {
        return minutes;
    }

    long today() {
        return now() / DAY + 1;
    }

    void report(Map<String, String> figures) {
        figures.put("clock", inWords(minutes));
    }

    static String inWords(long minutes) {
        long hours = minutes / MINUTES_PER_HOUR;
        return inWords(hours / DAY + 1, hours % DAY, minutes % MINUTES_PER_HOUR);
    }

    static String inWords(long day, long hour, long minute) {
        return "day " + day + ", hour " + hour + ", minute " + minute;
    }

    private static long recorded(Deed deed, String unit) {
        return deed.recorded("ClockAdvanced").stream()
                .mapToLong(event -> event.path(unit).asLong())
                .sum();
    }
}
