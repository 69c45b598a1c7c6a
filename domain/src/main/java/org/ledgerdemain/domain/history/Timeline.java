package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.lang.ref.WeakReference;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;

/**
 * A campaign's entries and the state that they come to. It never un-applies an event: after a correction it goes back
 * to a checkpoint and folds again.
 */
public final class Timeline {
    private static final WeakReference<@Nullable Timeline> NO_DRAFT = new WeakReference<>(null);

    public static final Timeline EMPTY =
            new Timeline(Chronicle.EMPTY, Checkpoints.AT_START, false, null, Campaign.UNSTARTED);

    private final Chronicle chronicle;
    private final Checkpoints checkpoints;

    /** Whether it comes of {@link #asRecordedAt}, and so is held beside the campaign's own. */
    private final boolean ofThePast;

    /** The state before the newest train, if it is at hand. Every reply tells of that train. */
    private final @Nullable Campaign beforeNewest;

    private final Campaign today;

    /** The last answer of {@link #asRecordedAt}. It only saves time: a walk through the record goes on from here. */
    private volatile @Nullable Timeline recalled;

    /** What the last {@link #draft} came to. It only saves time: the entry that follows need not be folded again. */
    private volatile WeakReference<@Nullable Timeline> drafted = NO_DRAFT;

    private Timeline(
            Chronicle chronicle,
            Checkpoints checkpoints,
            boolean ofThePast,
            @Nullable Campaign beforeNewest,
            Campaign today) {
        this.beforeNewest = beforeNewest;
        this.chronicle = chronicle;
        this.checkpoints = checkpoints;
        this.ofThePast = ofThePast;
        this.today = today;
    }

    public Chronicle chronicle() {
        return chronicle;
    }

    public Campaign today() {
        return today;
    }

    public int size() {
        return chronicle.size();
    }

    public Entry newest() {
        return chronicle.entry(size());
    }

    public Timeline plus(Entry entry) {
        return plus(List.of(entry));
    }

    /** Overlays first and folds once, so loading stays linear however many corrections there are. */
    public Timeline plus(List<Entry> entries) {
        Chronicle longer = chronicle;
        for (Entry entry : entries) {
            longer = longer.plus(entry);
        }
        int disturbed = longer.disturbedAfter(size());
        Timeline grown = folded(longer, disturbed);
        // To tell of a correction is to compare the timeline before it.
        grown.recalled = disturbed <= size() && entries.size() == 1 ? this : null;
        return grown;
    }

    /** The timeline as it was right after the entry was recorded, with only the corrections made by then. */
    public Timeline asRecordedAt(int entry) {
        if (entry == size()) {
            return this;
        }
        Chronicle then = chronicle.upTo(entry);
        Timeline last = requireNonNullElse(recalled, this);
        Timeline nearest = last.firstDifference(then) > firstDifference(then) ? last : this;
        Timeline found = nearest.refold(then, nearest.firstDifference(then), true);
        recalled = found;
        return found;
    }

    /** The next entry, still without its hash. */
    public Entry draft(Step step, Author by, Instant recordedAt) {
        Timeline foreseen = plus(new Entry(size() + 1, recordedAt, by, null, GameTime.START, step, ""));
        drafted = new WeakReference<>(foreseen);
        Campaign after = foreseen.today;
        return new Entry(size() + 1, recordedAt, by, GameSession.during(today, after), GameTime.now(after), step, "");
    }

    /** As it would be with the step recorded, for trying a command that rests on another. */
    public Timeline supposing(Step step, Author by) {
        return plus(draft(step, by, Instant.EPOCH));
    }

    /** The beats from the train of this entry to the end, in the order of the game. */
    public Stream<Beat> beatsFrom(int root) {
        return trainsFrom(root).flatMap(train -> train.beats().stream());
    }

    /** The same, with the beats of each entry together. */
    Stream<List<Beat>> beatsByEntryFrom(int root) {
        return trainsFrom(root)
                .flatMap(train -> train.beats().stream()
                        .collect(groupingBy(beat -> beat.entry().number(), LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream());
    }

    private Stream<Train> trainsFrom(int root) {
        Map.Entry<Integer, Campaign> start = root == size() && beforeNewest != null
                ? Map.entry(root - 1, beforeNewest)
                : checkpoints.lastBefore(Math.max(root, 1));
        return Stream.iterate(
                        Train.of(chronicle, start.getKey() + 1, start.getValue()),
                        Objects::nonNull,
                        train -> Train.of(chronicle, train.root() + 1, train.after()))
                .filter(train -> train.root() >= root);
    }

    /** The beats of one entry. */
    public List<Beat> beatsOf(int entry) {
        int root = chronicle.rootOf(entry);
        return trainsFrom(root).findFirst().orElseThrow().beats().stream()
                .filter(beat -> beat.entry().number() == entry)
                .toList();
    }

    /** The beats of many entries, with one fold from each checkpoint that any of them follows. */
    @Internal
    public Stream<Beat> beatsOfAll(Set<Integer> entries) {
        return entries.stream()
                .map(chronicle::rootOf)
                .collect(groupingBy(
                        root -> checkpoints.lastBefore(root).getKey(),
                        TreeMap::new,
                        Collectors.summarizingInt(root -> root)))
                .values()
                .stream()
                .flatMap(roots -> trainsFrom(roots.getMin()).limit(roots.getMax() - roots.getMin() + 1L))
                .flatMap(train -> train.beats().stream())
                .filter(beat -> entries.contains(beat.entry().number()));
    }

    /** The beat after which a condition first holds. It must hold today, and go on holding once it does. */
    public Beat firstBeatWhere(Predicate<Campaign> condition) {
        return beatsNear(condition)
                .filter(beat -> condition.test(beat.after()))
                .findFirst()
                .orElseThrow();
    }

    /** The timeline as each later entry left it, in turn. */
    public Stream<Timeline> recordingsAfter(int entry) {
        return Stream.iterate(asRecordedAt(entry), then -> then.plus(chronicle.entry(then.size() + 1)))
                .limit(size() - entry + 1L)
                .skip(1);
    }

    /** The beats of one game session, from its opening to its close. */
    public Stream<Beat> beatsOfSession(int session) {
        Predicate<Beat> within = beat -> Objects.equals(beat.session(), session);
        return beatsNear(campaign -> GameSession.find(campaign, session).isPresent())
                .dropWhile(within.negate())
                .takeWhile(within);
    }

    /** The beats from a point shortly before the state first meets a condition that it then goes on meeting. */
    Stream<Beat> beatsNear(Predicate<Campaign> condition) {
        int last = checkpoints.lastShortOf(condition);
        return beatsFrom(last == 0 ? 1 : chronicle.rootOf(last));
    }

    /** The first entry from which an earlier or a later state of the same chronicle goes another way. */
    private int firstDifference(Chronicle other) {
        int shared = Math.min(size(), other.size());
        return Math.min(shared + 1, (other.size() > size() ? other : chronicle).disturbedAfter(shared));
    }

    /** A fold reads no more of an entry than its step and its author, so the draft's will do. */
    private Timeline folded(Chronicle longer, int disturbed) {
        Timeline draft = drafted.get();
        if (draft != null
                && draft.size() == longer.size()
                && draft.newest().step().equals(longer.entry(draft.size()).step())
                && draft.newest().by().equals(longer.entry(draft.size()).by())) {
            return new Timeline(longer, draft.checkpoints, ofThePast, draft.beforeNewest, draft.today);
        }
        return disturbed > size()
                ? fold(longer, checkpoints, Map.entry(size(), today), ofThePast, Checkpoints.NEVER_THINNED)
                : refold(longer, disturbed, ofThePast);
    }

    private Timeline refold(Chronicle changed, int disturbed, boolean past) {
        Map.Entry<Integer, Campaign> start = disturbed == size() && beforeNewest != null
                ? Map.entry(size() - 1, beforeNewest)
                : checkpoints.lastBefore(disturbed);
        return fold(changed, checkpoints.before(disturbed), start, past, start.getKey());
    }

    private static Timeline fold(
            Chronicle chronicle,
            Checkpoints sound,
            Map.Entry<Integer, Campaign> start,
            boolean past,
            int thinnedAfter) {
        Checkpoints checkpoints = sound;
        Campaign before = null;
        Campaign state = start.getValue();
        for (int root = start.getKey() + 1; root <= chronicle.size(); root++) {
            before = state;
            state = requireNonNull(Train.of(chronicle, root, state)).after();
            checkpoints = checkpoints.passing(root, state, past ? 0 : thinnedAfter);
        }
        return new Timeline(chronicle, checkpoints, past, before, state);
    }
}
