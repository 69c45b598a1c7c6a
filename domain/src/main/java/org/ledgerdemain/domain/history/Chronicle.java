package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.secrecy.Source;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** The entries with the corrections laid over them: what each now stands for, and in which order. No state yet. */
public final class Chronicle {
    static final Chronicle EMPTY =
            new Chronicle(TreePMap.empty(), TreePMap.<Integer, Overlay>empty().plus(0, Overlay.NONE));

    private final PSortedMap<Integer, Entry> entries;
    /** The overlay as each correction left it. They share nearly all their structure. */
    private final PSortedMap<Integer, Overlay> overlays;

    private final Overlay overlay;

    private Chronicle(PSortedMap<Integer, Entry> entries, PSortedMap<Integer, Overlay> overlays) {
        this.entries = entries;
        this.overlays = overlays;
        this.overlay = requireNonNull(overlays.lastEntry()).getValue();
    }

    /** The number of the newest entry. */
    int size() {
        return entries.size();
    }

    public boolean has(int number) {
        return number >= 1 && number <= size();
    }

    public Entry entry(int number) {
        return requireNonNull(entries.get(number), () -> "entry " + number);
    }

    /** The entry that a command names. */
    Entry find(int number) {
        if (!has(number)) {
            throw Refusal.UNKNOWN_ID
                    .because("There is no entry {}. The newest is {}.", number, size())
                    .raise();
        }
        return entry(number);
    }

    /** In the order in which they were recorded. */
    public Stream<Entry> entriesAfter(int number) {
        return IntStream.rangeClosed(Math.min(number, size()) + 1, size()).mapToObj(this::entry);
    }

    /** What the entry stands for in the game. An undo or a correction stands for nothing itself, unless it inserts. */
    public List<Step> stepsOf(int number) {
        Overlay.Revised revised = overlay.revised().get(number);
        return revised == null ? recordedSteps(number) : revised.steps();
    }

    /** What the entry stood for when it was made. */
    public List<Step> recordedSteps(int number) {
        Entry entry = entry(number);
        return entry.correction()
                .map(correction -> correction.assertedFor(number))
                .orElseGet(() -> List.of(entry.step()));
    }

    /** What the entry stands for or, if it is struck, what it last stood for. */
    public List<Step> lastStepsOf(int number) {
        List<Integer> corrections = correctionsOf(number);
        List<Step> steps = stepsOf(number);
        for (int i = corrections.size() - 1; i >= 0 && steps.isEmpty() && holdsSteps(number); i--) {
            steps = upTo(corrections.get(i) - 1).stepsOf(number);
        }
        return steps;
    }

    /** Which entry first gave this command, with its note and its override, for the entry to stand for. */
    public Source sourceOf(int number, Instruction command) {
        Entry entry = entry(number);
        Predicate<List<Step>> gives = steps -> steps.stream().map(Step::command).anyMatch(command::equals);
        if (correctionsOf(number).isEmpty() || gives.test(recordedSteps(number))) {
            return entry.source();
        }
        return correctionsOf(number).stream()
                .map(this::entry)
                .filter(by -> gives.test(by.correction().orElseThrow().assertedFor(number)))
                .findFirst()
                .map(by -> by.step().command().secret()
                        ? new Source(number, by.number(), true, null)
                        : new Source(number, by.number(), false, entry.source().author()))
                .orElseGet(entry::source);
    }

    /** The open events that the players go on reading in an entry, where a secret correction has put something else. */
    List<Event> toldBefore(Source source) {
        if (!source.putInSecret() || source.putBy() == source.entry()) {
            return List.of();
        }
        Chronicle earlier = upTo(source.putBy() - 1);
        return earlier.stepsOf(source.entry()).stream()
                .flatMap(step -> step.command().secret()
                        ? earlier.toldBefore(earlier.sourceOf(source.entry(), step.command())).stream()
                        : step.events().stream())
                .toList();
    }

    public EntryStatus statusOf(int number) {
        if (!holdsSteps(number)) {
            return reverserOf(number).isPresent() ? EntryStatus.STRUCK : EntryStatus.STANDING;
        }
        List<Step> steps = stepsOf(number);
        if (steps.isEmpty()) {
            return EntryStatus.STRUCK;
        }
        return steps.equals(recordedSteps(number)) ? EntryStatus.STANDING : EntryStatus.RESTATED;
    }

    /** The undos and corrections that have touched the entry, oldest first. */
    public List<Integer> correctionsOf(int number) {
        Overlay.Revised revised = overlay.revised().get(number);
        return revised == null ? overlay.reversals().of(number) : revised.by();
    }

    /** The newest entry that is neither an undo nor undone. */
    public int undoTarget() {
        int at = size();
        while (entry(at).command() instanceof Undo) {
            // Everything between an undo and its target was undone before it.
            at = entry(at).correction().map(HistoryCorrected::reverses).orElseThrow() - 1;
        }
        return at;
    }

    /** The chronicle as it was right after the entry was recorded. */
    public Chronicle upTo(int number) {
        return new Chronicle(entries.headMap(number, true), overlays.headMap(number, true));
    }

    /** The first entry whose place in the game is disturbed by a correction made after this entry. */
    public int disturbedAfter(int number) {
        return overlay.disturbedAfter(number);
    }

    /** An inserted entry sits in the train of an entry that is in its own place. This is that entry. */
    int rootOf(int number) {
        int at = number;
        while (entry(at).anchor().isPresent()) {
            at = entry(at).anchor().get();
        }
        return at;
    }

    /** The entry and all that were inserted behind it, in the order of the game. An inserted entry has no train. */
    List<Integer> trainOf(int root) {
        if (entry(root).anchor().isPresent()) {
            return List.of();
        }
        var train = new ArrayList<Integer>();
        var waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            int next = waiting.pop();
            train.add(next);
            overlay.insertedAfter(next).stream().sorted().forEachOrdered(waiting::push);
        }
        return train;
    }

    /** Whether the entry has a place for commands of the game: all but undos and {@link CorrectEntry}s do. */
    boolean holdsSteps(int number) {
        return entry(number).correction().isEmpty() || entry(number).anchor().isPresent();
    }

    Optional<Integer> reverserOf(int number) {
        return overlay.reversals().inForceAgainst(number);
    }

    Chronicle plus(Entry entry) {
        if (entry.number() != size() + 1) {
            throw new IllegalArgumentException("Entry " + entry.number() + " cannot follow entry " + size());
        }
        var longer = new Chronicle(entries.plus(entry.number(), entry), overlays);
        return entry.correction()
                .map(correction -> {
                    int earliest = correction.amendments().stream()
                            .mapToInt(amendment -> longer.rootOf(amendment.entry()))
                            .min()
                            .orElse(entry.number());
                    return new Chronicle(
                            longer.entries,
                            overlays.plus(entry.number(), overlay.plus(entry.number(), correction, earliest)));
                })
                .orElse(longer);
    }
}
