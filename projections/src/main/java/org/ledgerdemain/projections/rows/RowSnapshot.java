package org.ledgerdemain.projections.rows;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;

/**
 * The rows of one timeline, read with no lock while the stored ones move on. A stored row is used only if no entry between the
 * cursor and this timeline can have changed it. The rest are folded from the timeline, which never changes.
 */
final class RowSnapshot implements Rows {
    /** A usual page, and the row that tells whether another follows. */
    private static final int FIRST_BATCH = 101;

    private static final int LARGEST_BATCH = 2_048;

    /** Beyond so many missing entries, a page would fold them once for each list on it. So it has them stored before the second. */
    private static final int LONGEST_FOLD = Beats.LONGEST_KEPT;

    /** The same goes for a few entries of which one has so many events, as a move of the clock over years of rent has. */
    private static final int LARGE_ENTRY = 256;

    private final ProjectionRunner runner;
    private final RowStore store;
    private final Timeline timeline;
    private final Rows folded;

    /** The first entry whose stored rows are not to be trusted; 0 until the cursor is read. */
    private int stale;

    private int longFolds;

    RowSnapshot(ProjectionRunner runner, RowStore store, Game game, Vantage vantage) {
        this.runner = runner;
        this.store = store;
        this.timeline = vantage.timeline();
        this.folded = Rows.folded(game, vantage);
    }

    @Override
    public <T> Stream<Row<T>> after(Projection<T> projection, long place) {
        stale = stale == 0 ? firstStaleEntry() : stale;
        if (isALongFold(projection, place) && ++longFolds == 2) {
            runner.catchUpUnlessBusy(store.campaign());
            stale = firstStaleEntry();
        }
        return StreamSupport.stream(new Reader<>(projection, place), false);
    }

    private boolean isALongFold(Projection<?> projection, long place) {
        int recent = timeline.size() - LONGEST_FOLD;
        return stale < recent
                ? place < projection.firstPlaceOf().applyAsLong(recent)
                : timeline.chronicle()
                        .entriesAfter(stale - 1)
                        .anyMatch(entry -> entry.step().events().size() > LARGE_ENTRY);
    }

    private int firstStaleEntry() {
        int first = store.cursor()
                .map(cursor -> {
                    Chronicle longer = cursor.entry() > timeline.size()
                            ? runner.timelineOf(store.campaign()).chronicle()
                            : timeline.chronicle();
                    int shared = Math.min(cursor.entry(), timeline.size());
                    return cursor.isIn(longer)
                                    && new RowStore.Cursor(
                                                    timeline.size(),
                                                    timeline.newest().hash())
                                            .isIn(longer)
                            ? Math.min(shared + 1, longer.disturbedAfter(shared))
                            : 1;
                })
                .orElse(1);
        if (first <= timeline.size()) {
            runner.schedule(store.campaign());
        }
        return first;
    }

    private final class Reader<T> extends Spliterators.AbstractSpliterator<Row<T>> {
        private final Projection<T> projection;
        private final Deque<Row<byte[]>> batch = new ArrayDeque<>();
        private long place;
        private int size = FIRST_BATCH;
        private @Nullable Iterator<Row<T>> rest;

        /** The entry from which rows are folded, once the last stored batch is read. */
        private int foldFrom;

        Reader(Projection<T> projection, long place) {
            super(Long.MAX_VALUE, ORDERED);
            this.projection = projection;
            this.place = place;
        }

        @Override
        public boolean tryAdvance(Consumer<? super Row<T>> action) {
            Optional<Row<T>> next = rest == null ? nextStored() : Optional.empty();
            if (next.isEmpty() && requireNonNull(rest).hasNext()) {
                next = Optional.of(rest.next());
            }
            next.ifPresent(action);
            return next.isPresent();
        }

        /** Nothing, once the fold has taken over. */
        private Optional<Row<T>> nextStored() {
            if (batch.isEmpty() && foldFrom == 0) {
                readBatch();
            }
            Row<byte[]> row = batch.poll();
            if (row == null) {
                rest = foldFrom > timeline.size()
                        ? Collections.emptyIterator()
                        : folded.after(projection, Math.max(place, placeOf(foldFrom) - 1))
                                .iterator();
                return Optional.empty();
            }
            Optional<T> body = store.parse(row.body(), projection.type());
            if (body.isEmpty()) {
                runner.scheduleRebuild(store.campaign());
                rest = folded.after(projection, place).iterator();
            }
            place = row.place();
            return body.map(it -> new Row<>(place, it));
        }

        /** The cursor is read again after the rows, since they may have moved on meanwhile. */
        private void readBatch() {
            if (place + 1 < placeOf(stale)) {
                List<Row<byte[]>> rows = store.batch(projection.name(), place, size);
                stale = Math.min(stale, firstStaleEntry());
                rows.stream().filter(row -> row.place() < placeOf(stale)).forEach(batch::add);
            }
            foldFrom = batch.size() < size ? stale : 0;
            size = Math.min(LARGEST_BATCH, size * 4);
        }

        private long placeOf(int entry) {
            return projection.firstPlaceOf().applyAsLong(entry);
        }
    }
}
