package org.ledgerdemain.projections.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;

/** The changes that take the rows of one timeline to those of a later one. Nothing is un-applied: both sides are folded, and compared. */
record CatchUp(Game game, Timeline old, Timeline now) {
    private static final List<Projector> PROJECTORS =
            ServiceLoader.load(Projector.class, Projector.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
    private static final int ENTRIES_AT_ONCE = 512;

    /** Rows to take out, then rows to put in. */
    record Changes(List<StoredRow.Key> removed, List<StoredRow> added) {}

    /** The progress hears how many entries are done. */
    void run(Consumer<Changes> sink, IntConsumer progress) {

        for (int root = Math.min(old.size() + 1, now.chronicle().disturbedAfter(old.size()));
                root <= now.size();
                root += ENTRIES_AT_ONCE) {
            sink.accept(between(stretch(old, root), stretch(now, root)));
            progress.accept(Math.min(now.size(), root + ENTRIES_AT_ONCE - 1));
        }
        sink.accept(between(state(old), state(now)));
    }

    private static Stream<StoredRow> state(Timeline timeline) {
        return PROJECTORS.stream().flatMap(projector -> projector.rowsOf(timeline.today()));
    }

    private Stream<StoredRow> stretch(Timeline timeline, int root) {
        if (root > timeline.size()) {
            return Stream.empty();
        }
        long end = Beat.placeBefore(root + ENTRIES_AT_ONCE);
        List<Beat> beats =
                timeline.beatsFrom(root).takeWhile(beat -> beat.place() < end).toList();
        return PROJECTORS.stream().flatMap(projector -> projector.rowsOf(game, timeline, beats));
    }

    private static Changes between(Stream<StoredRow> before, Stream<StoredRow> after) {
        Set<StoredRow> stale = before.collect(Collectors.toCollection(HashSet::new));
        var added = new ArrayList<StoredRow>();
        after.forEachOrdered(row -> {
            if (!stale.remove(row)) {
                added.add(row);
            }
        });
        return new Changes(stale.stream().map(StoredRow::key).toList(), added);
    }
}
