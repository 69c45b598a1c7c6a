package org.ledgerdemain.projections.journal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.Mentions;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.secrecy.Guard;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.projections.story.Telling;

/** A line with its guard. Each figure has a shelf of them. */
public record LineRow(Line line, Guard guard) {
    /** Room for the lines that one beat adds to one figure. */
    private static final int INDEX_BITS = 10;

    public static Shelf<LineRow> shelf(Figure figure) {
        return new Shelf<>(
                figure.value(),
                LineRow.class,
                vantage -> true,
                (game, vantage) -> vantage.beatsFrom(1)
                        .filter(beat -> mayTouch(beat, figure))
                        .flatMap(beat -> of(beat, Telling.of(game, beat)).getOrDefault(figure, List.of()).stream()));
    }

    public static Map<Figure, List<Row<LineRow>>> of(Beat beat, List<Telling> tellings) {
        var lines = new LinkedHashMap<Figure, List<Row<LineRow>>>();
        for (Telling telling : tellings) {
            GameTime time = GameTime.now(telling.after());
            for (Figure figure : telling.sentence().figures()) {
                Optional<Long> balance = figure.balanceIn(telling.after());
                Long amount = balance.map(
                                now -> now - figure.balanceIn(telling.before()).orElseThrow())
                        .orElse(null);
                List<Row<LineRow>> own = lines.computeIfAbsent(figure, first -> new ArrayList<>());
                own.add(new Row<>(
                        (beat.place() << INDEX_BITS) + own.size(),
                        new LineRow(
                                new Line(
                                        beat.entry().number(),
                                        time.day(),
                                        time.hour(),
                                        telling.sentence().words(),
                                        amount,
                                        balance.orElse(null)),
                                telling.guard())));
            }
        }
        return lines;
    }

    /** The lines up to the vantage that the audience sees. */
    public static Stream<Row<Line>> seen(Reading reading, Figure figure, long after) {
        return reading.rows()
                .after(shelf(figure), after)
                .takeWhile(row -> row.place() >> INDEX_BITS <= reading.vantage().place())
                .filter(row -> reading.audience().passes(row.body().guard()))
                .map(row -> new Row<>(row.place(), row.body().line()));
    }

    /** Enough of a history for a list to show with its item. The whole of a longer one is paged by {@link Why}. */
    public static List<Line> history(Reading reading, Figure figure) {
        return seen(reading, figure, 0).limit(Limits.PAGE_SIZE).map(Row::body).toList();
    }

    /** Spares the wording of beats that cannot belong to a debt, a project or a scroll. */
    private static boolean mayTouch(Beat beat, Figure figure) {
        Optional<Id> thing = figure.owner().filter(id -> !(id instanceof PartyId));
        return thing.isEmpty()
                || (thing.get().existsIn(beat.after())
                        && Mentions.all(beat.events()).anyMatch(thing.get()::equals));
    }
}
