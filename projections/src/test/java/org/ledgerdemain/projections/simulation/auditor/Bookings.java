package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** C5: who is free to work, and when. Pauses and adventures are taken from the events, on trust. The hour at which a booking ends is not. */
final class Bookings {
    private static final class Booking {
        final Set<String> workers = new HashSet<>();

        /** In hours since dawn of day 1, if it does not pause again. */
        long end;

        long pausedAt;
        boolean paused;

        boolean runsPast(long minute) {
            return !paused && end * Hourglass.MINUTES_PER_HOUR > minute;
        }
    }

    private final Party party;
    private final Map<String, Booking> open = new HashMap<>();
    private final Set<String> away = new HashSet<>();

    Bookings(Party party) {
        this.party = party;
    }

    /** The deed has the events of one stretch, which happens at this minute. */
    void follow(Deed deed, long minute) {
        long hour = minute / Hourglass.MINUTES_PER_HOUR;
        for (JsonNode event : deed.events()) {
            String type = event.path("type").asText();
            String project = event.path("project").asText();
            if (type.equals("WentAdventuring")) {
                away.add(event.path("caster").asText());
            } else if (type.equals("CameBack")) {
                away.remove(event.path("caster").asText());
            } else if (event.has("receipt")) {
                open.put(project, book(event, hour));
            } else if (open.containsKey(project)) {
                change(deed, event, hour);
            }
        }
    }

    /** Alive, at home and unbooked at this minute, if nothing but time passes until then. */
    boolean isFree(String worker, long minute) {
        return party.canAct(worker)
                && !away.contains(worker)
                && open.values().stream().noneMatch(it -> it.workers.contains(worker) && it.runsPast(minute));
    }

    /** C16: from the top of the hour. The receipt's time has been held to the rules already. */
    private static Booking book(JsonNode begun, long hour) {
        var booking = new Booking();
        booking.end = hour + Terms.sum(begun, "time");
        booking.workers.add(begun.path("caster").asText());
        Deed.each(begun.path("assistants"))
                .filter(assistant -> assistant.path("mode").asText().equals("full-time"))
                .forEach(assistant ->
                        booking.workers.add(assistant.required("caster").asText()));
        return booking;
    }

    private void change(Deed deed, JsonNode event, long hour) {
        String project = event.path("project").asText();
        Booking booking = open.get(project);
        switch (event.path("type").asText()) {
            case "ProgressCarriedOver" -> booking.end -= event.path("hours").asLong();
            case "AssistantLeft" ->
                booking.workers.remove(event.path("assistant").asText());
            case "ProjectPaused" -> {
                booking.pausedAt = booking.paused ? booking.pausedAt : hour;
                booking.paused = true;
            }
            case "ProjectResumed" -> {
                booking.end += hour - booking.pausedAt;
                booking.paused = false;
            }
            case "ProjectAbandoned" -> open.remove(project);
            case "ProjectTimeUp" -> {
                if (booking.paused || booking.end > hour) {
                    deed.object(project + " ends before its time is up");
                }
                open.remove(project);
            }
            default -> {}
        }
    }
}
