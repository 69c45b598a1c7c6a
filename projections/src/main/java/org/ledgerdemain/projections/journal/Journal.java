package org.ledgerdemain.projections.journal;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.rows.Row;

/** The entries in the order of their numbers. */
public record Journal(Search search, Paging paging) implements View<Page<EntryView>> {
    private static final int LOOKED_BACK = 50;

    /** An entry as the reader sees it, and the row and the steps that it was made from. */
    public record Found(JournalRow row, List<Step> steps, EntryView view) {}

    @Override
    public Page<EntryView> read(Reading reading) {
        return paging.of(entries(reading, search, paging.after()), Function.identity());
    }

    public static Stream<Row<EntryView>> entries(Reading reading, Search search, long after) {
        return find(reading, search, after).map(found -> new Row<>(found.view().entry(), found.view()));
    }

    public static Stream<Found> find(Reading reading, Search search, long after) {
        Vantage vantage = reading.vantage();
        boolean recorded = vantage.history() == History.RECORDED;
        return rows(reading, after)
                // Only a short cut: the search itself looks at the game session again.
                .filter(row ->
                        search.session() == null || recorded || search.session().equals(row.session()))
                .flatMap(row -> atMoment(reading, row).stream())
                .filter(found -> search.matches(
                        recorded
                                ? found.row()
                                        .asRecorded(vantage.timeline()
                                                .chronicle()
                                                .entry(found.row().entry()))
                                : found.row(),
                        found.view(),
                        reading.audience()));
    }

    /** One entry. */
    public static View<EntryView> entry(int number) {
        return reading -> found(reading, number).view();
    }

    static Found found(Reading reading, int number) {
        return row(reading, number)
                .flatMap(row -> atMoment(reading, row))
                .orElseThrow(() -> Reading.notFound("entry", String.valueOf(number)));
    }

    /** One entry of the reading's timeline, though it lie after the moment. Nothing, if it is hidden. */
    public static Optional<EntryView> anyEntry(Reading reading, int number) {
        return row(reading, number).flatMap(EntryViews.of(reading)::of);
    }

    /** The newest entry that the reader sees, among the last few of the reading's timeline. */
    public static Optional<EntryView> latest(Reading reading) {
        return IntStream.iterate(reading.vantage().timeline().size(), entry -> entry > 0, entry -> entry - 1)
                .limit(LOOKED_BACK)
                .boxed()
                .flatMap(entry -> anyEntry(reading, entry).stream())
                .findFirst();
    }

    /** The entries that an export for this audience shows whole. */
    public static View<IntPredicate> whollyOpen() {
        return reading -> {
            var open = new BitSet();
            reading.rows()
                    .all(JournalRow.SHELF)
                    .filter(EntryViews.of(reading)::isWhollyOpen)
                    .forEach(row -> open.set(row.entry()));
            return open::get;
        };
    }

    /** An entry whose move of the clock the moment lies inside is told as far as it had come. */
    private static Optional<Found> atMoment(Reading reading, JournalRow whole) {
        Vantage vantage = reading.vantage();
        Beat stopped = vantage.stoppedMove();
        if (stopped != null && stopped.entry().number() == whole.entry()) {
            Scene scene = Scene.of(vantage.within(vantage.timeline().beatsOf(whole.entry()).stream())
                    .toList());
            return found(reading, JournalRow.of(reading.game(), vantage.timeline(), scene), scene.steps());
        }
        return whole.position() > vantage.place()
                ? Optional.empty()
                : found(reading, whole, vantage.timeline().chronicle().stepsOf(whole.entry()));
    }

    private static Optional<Found> found(Reading reading, JournalRow row, List<Step> steps) {
        return EntryViews.of(reading).of(row, steps).map(view -> new Found(row, steps, view));
    }

    private static Optional<JournalRow> row(Reading reading, int number) {
        return reading.vantage().timeline().chronicle().has(number)
                ? rows(reading, number - 1).findFirst()
                : Optional.empty();
    }

    /** A corrected row words its entry with the names of the corrected past, so recorded ones are told afresh. */
    private static Stream<JournalRow> rows(Reading reading, long after) {
        Timeline timeline = reading.vantage().timeline();
        return reading.vantage().history() == History.CORRECTED
                ? reading.rows().after(JournalRow.SHELF, after).map(Row::body)
                : timeline.recordingsAfter((int) Math.min(after, timeline.size()))
                        .map(then -> JournalRow.of(reading.game(), then, then.size()));
    }
}
