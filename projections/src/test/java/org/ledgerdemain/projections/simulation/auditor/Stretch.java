package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * C21: a run of one entry's events that happen at one moment. An entry has several if its move stops on the way, or if queued work begins.
 *
 * @param from the minute that the clock showed before it, as the events have it
 * @param to the minute at which it happens
 */
record Stretch(List<JsonNode> events, long from, long to) {
    private static final String LEG = "ClockAdvanced";
    private static final String STOP = "ClockStopped";
    private static final String QUEUED_WORK = "QueuedWorkBegun";

    /** The last two are the morning's own, which follow any work that begins at dawn. */
    private static final Set<String> OPENERS =
            Set.of(LEG, STOP, QUEUED_WORK, "QueuedWorkHeld", "ReminderCame", "CopiesRestored", "ScrollsStudied");

    /** The first has what the command did before anything else, and may be empty. */
    static List<Stretch> of(Deed deed, long minute) {
        var stretches = new ArrayList<Stretch>();
        var last = new Stretch(new ArrayList<>(), minute, minute);
        stretches.add(last);
        long moved = minute;
        for (JsonNode event : deed.events()) {
            String type = event.path("type").asText();
            if (OPENERS.contains(type)) {
                moved += type.equals(LEG) ? minutesOf(event) : 0;
                last = new Stretch(
                        new ArrayList<>(),
                        last.to,
                        type.equals(STOP) ? minuteAt(event.path("at")) : Math.max(moved, last.to));
                stretches.add(last);
            }
            last.events.add(event);
        }
        return stretches;
    }

    boolean isLeg() {
        return opensWith(LEG) || opensWith(STOP);
    }

    boolean isQueuedWork() {
        return opensWith(QUEUED_WORK);
    }

    boolean opensWith(String type) {
        return !events.isEmpty() && opener().path("type").asText().equals(type);
    }

    JsonNode opener() {
        return events.get(0);
    }

    private static long minutesOf(JsonNode leg) {
        return leg.path("hours").asLong() * Hourglass.MINUTES_PER_HOUR
                + leg.path("minutes").asLong();
    }

    private static long minuteAt(JsonNode time) {
        return ((time.path("day").asLong() - 1) * Hourglass.DAY
                        + time.path("hour").asLong())
                * Hourglass.MINUTES_PER_HOUR;
    }
}
