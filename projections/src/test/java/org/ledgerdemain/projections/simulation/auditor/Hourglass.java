package org.ledgerdemain.projections.simulation.auditor;

import java.util.Map;

/** C1: the campaign's clock, in hours since dawn of day 1. */
final class Hourglass {
    static final int DAY = 24;

    private long now;

    /** True if a dawn came. */
    boolean follow(Deed deed, Rules rules) {
        long recorded = deed.recorded("ClockAdvanced").stream()
                .mapToLong(event -> event.path("hours").asLong())
                .sum();
        long untilDawn = DAY - now % DAY;
        long hours =
                switch (deed.type()) {
                    case "AdvanceClock" ->
                        deed.command().path("days").asLong() * DAY
                                + deed.command().path("hours").asLong();
                    case "BeginDay" -> untilDawn;
                    case "BeginMorning" -> untilDawn + (rules.areGoblins() ? 0 : rules.number("study-hours"));
                    // The auditor keeps no agenda.
                    case "AdvanceToNext" -> recorded;
                    default -> 0;
                };
        deed.expect("hours passed", recorded, hours);
        now += hours;
        return hours >= untilDawn;
    }

    long now() {
        return now;
    }

    long today() {
        return now / DAY + 1;
    }

    void report(Map<String, String> figures) {
        figures.put("clock", "day " + today() + ", hour " + now % DAY);
    }
}
