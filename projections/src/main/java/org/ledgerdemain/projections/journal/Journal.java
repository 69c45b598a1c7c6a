package org.ledgerdemain.projections.journal;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.entries.EntryViews;
import org.ledgerdemain.projections.entries.JournalRow;
import org.ledgerdemain.projections.entries.Scene;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.rows.Row;

/** The entries, as a reader sees them. */
public final class Journal implements QueryHandlers {
    /** The entries in the order of their numbers. */
    public record SearchJournal(Search search, Paging paging) implements Query<Page<EntryView>> {}

    public record GetEntry(int number) implements Query<EntryView> {}

    /** The entries that an export for this reader shows whole. */
    public record FindOpenEntries() implements Query<IntPredicate> {}

    private static final int LOOKED_BACK = 50;

    /** An entry as the reader sees it, and the row and the steps that it was made from. */
    public record Found(JournalRow row, List<Step> steps, EntryView view) {}

    @QueryHandler
    Page<EntryView> handle(SearchJournal query, QueryContext context) {
        return query.paging().of(entries(context, query.search(), query.paging().after()), Function.identity());
    }

    public static Stream<Row<EntryView>> entries(QueryContext context, Search search, long after) {
        return find(context, search, after).map(found -> new Row<>(found.view().entry(), found.view()));
    }

    public static Stream<Found> find(QueryContext context, Search search, long after) {
        Vantage vantage = context.vantage();
        boolean recorded = vantage.history() == History.RECORDED;
        return rows(context, after)
                // Only a short cut: the search itself looks at the game session again.
                .filter(row ->
                        search.session() == null || recorded || search.session().equals(row.session()))
                .flatMap(row -> atMoment(context, row).stream())
                .filter(found -> search.matches(
                        recorded
                                ? found.row()
                                        .asRecorded(vantage.timeline()
                                                .chronicle()
                                                .entry(found.row().entry()))
                                : found.row(),
                        found.view(),
                        context.audience()));
    }

    @QueryHandler
    EntryView handle(GetEntry query, QueryContext context) {
        return found(context, query.number()).view();
    }

    static Found found(QueryContext context, int number) {
        return row(context, number)
                .flatMap(row -> atMoment(context, row))
                .orElseThrow(() -> BadInput.notFound("entry", String.valueOf(number)));
    }

    /** One entry of the timeline, though it lie after the moment. Nothing, if it is hidden. */
    public static Optional<EntryView> anyEntry(QueryContext context, int number) {
        return row(context, number).flatMap(viewsIn(context)::of);
    }

    /** The newest entry that the reader sees, among the last few of the timeline. */
    public static Optional<EntryView> latest(QueryContext context) {
        return IntStream.iterate(context.vantage().timeline().size(), entry -> entry > 0, entry -> entry - 1)
                .limit(LOOKED_BACK)
                .boxed()
                .flatMap(entry -> anyEntry(context, entry).stream())
                .findFirst();
    }

    @QueryHandler
    IntPredicate handle(FindOpenEntries query, QueryContext context) {
        var open = new BitSet();
        context.rows()
                .after(JournalRow.PROJECTION, 0)
                .map(Row::body)
                .filter(viewsIn(context)::isWhollyOpen)
                .forEach(row -> open.set(row.entry()));
        return open::get;
    }

    public static EntryViews viewsIn(QueryContext context) {
        return new EntryViews(
                context.vantage().timeline().chronicle(), context.vantage().history(), context.audience());
    }

    /** An entry whose move of the clock the moment lies inside is told as far as it had come. */
    private static Optional<Found> atMoment(QueryContext context, JournalRow whole) {
        Vantage vantage = context.vantage();
        Beat stopped = vantage.stoppedMove();
        if (stopped != null && stopped.entry().number() == whole.entry()) {
            Scene scene = Scene.of(vantage.within(vantage.timeline().beatsOf(whole.entry()).stream())
                    .toList());
            return found(context, JournalRow.of(context.game(), vantage.timeline(), scene), scene.steps());
        }
        return whole.position() > vantage.place()
                ? Optional.empty()
                : found(context, whole, vantage.timeline().chronicle().stepsOf(whole.entry()));
    }

    private static Optional<Found> found(QueryContext context, JournalRow row, List<Step> steps) {
        return viewsIn(context).of(row, steps).map(view -> new Found(row, steps, view));
    }

    private static Optional<JournalRow> row(QueryContext context, int number) {
        return context.vantage().timeline().chronicle().has(number)
                ? rows(context, number - 1).findFirst()
                : Optional.empty();
    }

    /** A corrected row words its entry with the names of the corrected past, so recorded ones are told afresh. */
    private static Stream<JournalRow> rows(QueryContext context, long after) {
        Timeline timeline = context.vantage().timeline();
        return context.vantage().history() == History.CORRECTED
                ? context.rows().after(JournalRow.PROJECTION, after).map(Row::body)
                : timeline.recordingsAfter((int) Math.min(after, timeline.size()))
                        .map(then -> JournalRow.of(context.game(), then, then.size()));
    }
}
