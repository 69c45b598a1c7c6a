package org.ledgerdemain.projections.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.story.Figure;

/** The changes that take the rows of one timeline to those of a later one. Nothing is un-applied: both sides are folded, and compared. */
record CatchUp(ReadModel model, Game game, Timeline old, Timeline now) {
    private static final int ENTRIES_AT_ONCE = 512;

    /** Rows to take out, then rows to put in. */
    record Changes(List<Filed.Address> removed, List<Filed> added) {}

    /** The progress hears how many entries are done. */
    void run(Consumer<Changes> sink, IntConsumer progress) {
        var touched = new HashSet<Figure>();
        for (int root = Math.min(old.size() + 1, now.chronicle().disturbedAfter(old.size()));
                root <= now.size();
                root += ENTRIES_AT_ONCE) {
            sink.accept(between(stretch(old, root, touched), stretch(now, root, touched)));
            progress.accept(Math.min(now.size(), root + ENTRIES_AT_ONCE - 1));
        }
        sink.accept(between(model.rowsOf(game, old.today(), touched), model.rowsOf(game, now.today(), touched)));
    }

    private Stream<Filed> stretch(Timeline timeline, int root, Set<Figure> touched) {
        long end = Beat.placeBefore(root + ENTRIES_AT_ONCE);
        return root > timeline.size()
                ? Stream.empty()
                : model.rowsOf(
                        game,
                        timeline,
                        timeline.beatsFrom(root)
                                .takeWhile(beat -> beat.place() < end)
                                .toList(),
                        touched);
    }

    private static Changes between(Stream<Filed> before, Stream<Filed> after) {
        Set<Filed> stale = before.collect(Collectors.toCollection(HashSet::new));
        var added = new ArrayList<Filed>();
        after.forEachOrdered(row -> {
            if (!stale.remove(row)) {
                added.add(row);
            }
        });
        return new Changes(stale.stream().map(Filed::address).toList(), added);
    }
}
