package org.ledgerdemain.projections.journal;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.rows.Row;

/** The entries in the order of their numbers. */
public record Journal(Search search, Paging paging) implements View<Page<EntryView>> {
    @Override
    public Page<EntryView> read(Reading reading) {
        return paging.of(entries(reading, search, paging.after()), Function.identity());
    }

    public static Stream<Row<EntryView>> entries(Reading reading, Search search, long after) {
        Vantage vantage = reading.vantage();
        Chronicle chronicle = vantage.timeline().chronicle();
        return rows(reading, after)
                .filter(row -> row.position() <= vantage.place())
                // Only a short cut: the search itself looks at the game session again.
                .filter(row -> search.session() == null
                        || vantage.history() == History.RECORDED
                        || search.session().equals(row.session()))
                .flatMap(row -> EntryView.of(row, chronicle, vantage.history(), reading.audience())
                        .filter(view -> search.matches(
                                vantage.history() == History.RECORDED
                                        ? row.asRecorded(chronicle.entry(row.entry()))
                                        : row,
                                view,
                                reading.audience()))
                        .stream())
                .map(view -> new Row<>(view.entry(), view));
    }

    /** One entry. */
    public static View<EntryView> entry(int number) {
        return reading -> {
            Vantage vantage = reading.vantage();
            return Optional.of(number)
                    .filter(vantage.timeline().chronicle()::has)
                    .flatMap(it -> rows(reading, it - 1).findFirst())
                    .filter(row -> row.position() <= vantage.place())
                    .flatMap(row ->
                            EntryView.of(row, vantage.timeline().chronicle(), vantage.history(), reading.audience()))
                    .orElseThrow(() -> Reading.notFound("entry", String.valueOf(number)));
        };
    }

    /** The entries that an export for this audience shows whole. */
    public static View<IntPredicate> whollyOpen() {
        return reading -> {
            var open = new BitSet();
            reading.rows()
                    .all(JournalRow.SHELF)
                    .filter(row -> EntryView.isWhollyOpen(
                            row, reading.whole().chronicle().entry(row.entry()), reading.audience()))
                    .forEach(row -> open.set(row.entry()));
            return open::get;
        };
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
