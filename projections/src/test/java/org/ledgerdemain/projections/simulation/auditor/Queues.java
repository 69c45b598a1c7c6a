package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** C21: what waits for each worker, and when it must begin. Why the rules refuse any but other work (C20) is taken on trust. */
final class Queues {
    private final Bookings bookings;
    private final Purses purses;

    /** By worker. None is empty. */
    private final Map<String, List<String>> queues = new TreeMap<>();

    private final Map<String, JsonNode> commands = new HashMap<>();

    /** By work: the code of the refusal that was last recorded for it. */
    private final Map<String, String> reasons = new HashMap<>();

    Queues(Bookings bookings, Purses purses) {
        this.bookings = bookings;
        this.purses = purses;
    }

    void follow(Deed deed) {
        switch (deed.type()) {
            case "QueueWork" -> add(deed, deed.command().required("command"));
            case "MoveQueuedWork" -> move(deed, deed.text("work"));
            case "DropQueuedWork" -> remove(deed, deed.text("work"));
            default -> {}
        }
    }

    /** Takes the work out of its queue. Returns the command that was queued, with the events that are recorded for it now. */
    Optional<Deed> begin(Deed deed, Stretch stretch) {
        String work = stretch.opener().path("work").asText();
        checkTurn(deed, work, "begins", stretch.to());
        return remove(deed, work).map(command -> {
            Deed begun = deed.bringing(command, stretch.events());
            List<String> projects = Deed.each(begun.events())
                    .filter(event -> event.has("receipt"))
                    .map(event -> event.path("project").asText())
                    .toList();
            begun.expect("projects begun", projects, List.of(work));
            Deed.each(command.path("assistants"))
                    .filter(assistant -> assistant.path("mode").asText().equals("full-time"))
                    .map(assistant -> assistant.required("caster").asText())
                    .filter(assistant -> !bookings.isFree(assistant, stretch.to()))
                    .forEach(assistant -> deed.object(work + " begins while " + assistant + " is not free to assist"));
            return begun;
        });
    }

    void hold(Deed deed, Stretch stretch) {
        String work = stretch.opener().path("work").asText();
        String code = stretch.opener().path("code").asText();
        checkTurn(deed, work, "is held", stretch.to());
        if (code.equals(reasons.put(work, code))) {
            deed.object(work + " is held again for the same reason");
        }
    }

    /** Call it before the leg is followed. */
    void checkNothingIsPassed(Deed deed, Stretch leg) {
        if (leg.to() > leg.from()) {
            checkNothingWaits(
                    deed, worker -> bookings.isFree(worker, leg.to() - 1), "before " + Hourglass.inWords(leg.to()));
        }
    }

    void checkNothingWaits(Deed deed, long minute) {
        checkNothingWaits(deed, worker -> bookings.isFree(worker, minute), "at " + Hourglass.inWords(minute));
    }

    void report(Map<String, String> figures) {
        queues.forEach((worker, queue) -> figures.put("queue of " + worker, queue.toString()));
    }

    private void checkNothingWaits(Deed deed, Predicate<String> free, String when) {
        queues.keySet().stream().filter(free).forEach(worker -> {
            String work = queues.get(worker).get(0);
            JsonNode command = commands.get(work);
            if (command.path("type").asText().equals("BeginWork")
                    && command.path("cost").asLong() <= purses.balanceOf(worker)) {
                deed.object(work + " is left waiting, though " + worker + " is free and can pay " + when);
            } else if (!reasons.containsKey(work)) {
                deed.object(work + " is left waiting with no reason, though " + worker + " is free " + when);
            }
        });
    }

    private void checkTurn(Deed deed, String work, String happens, long minute) {
        if (!commands.containsKey(work)) {
            deed.object(work + " " + happens + ", but is in no queue");
            return;
        }
        String worker = workerOf(commands.get(work));
        String first = queues.get(worker).get(0);
        if (!first.equals(work)) {
            deed.object(work + " " + happens + " out of turn: " + first + " is first in the queue of " + worker);
        }
        if (!bookings.isFree(worker, minute)) {
            deed.object(work + " " + happens + " while " + worker + " is not free, at " + Hourglass.inWords(minute));
        }
    }

    private void add(Deed deed, JsonNode command) {
        String work = command.required(idField(command)).asText();
        JsonNode queued = deed.first("WorkQueued");
        deed.expect(
                "work queued",
                queued.path("work").asText() + " for " + queued.path("caster").asText(),
                work + " for " + workerOf(command));
        commands.put(work, command);
        queueOf(command).add(work);
    }

    /** With nothing named to go before, it goes last. */
    private void move(Deed deed, String work) {
        JsonNode before = deed.command().path("before");
        remove(deed, work).ifPresent(command -> {
            List<String> queue = queueOf(command);
            int place = queue.indexOf(before.asText());
            if (place < 0 && !before.isMissingNode()) {
                deed.object(before.asText() + " is not in the same queue as " + work);
            }
            commands.put(work, command);
            queue.add(place < 0 ? queue.size() : place, work);
        });
    }

    private Optional<JsonNode> remove(Deed deed, String work) {
        JsonNode command = commands.remove(work);
        if (command == null) {
            deed.object(work + " leaves a queue that it is not in");
            return Optional.empty();
        }
        queueOf(command).remove(work);
        queues.values().removeIf(List::isEmpty);
        return Optional.of(command);
    }

    private List<String> queueOf(JsonNode command) {
        return queues.computeIfAbsent(workerOf(command), none -> new ArrayList<>());
    }

    private static String workerOf(JsonNode command) {
        return command.required("caster").asText();
    }

    /** The field that names what the command makes. Only a study scroll is copied from an original. */
    private static String idField(JsonNode command) {
        return switch (command.required("type").asText()) {
            case "BeginResearch" -> "research";
            case "BeginScribing" -> "scroll";
            case "BeginCrafting" -> "item";
            case "BeginCopying" -> command.has("original") ? "scroll" : "project";
            default -> "project";
        };
    }
}
