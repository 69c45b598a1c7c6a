package org.ledgerdemain.projections.journal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.InsertEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.entries.Corrections;
import org.ledgerdemain.projections.entries.ToldStep;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.rows.Projection;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.secrecy.Secrecy;
import org.ledgerdemain.projections.secrecy.Text;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.projections.story.Telling;

/** The stored form of a {@link Line}. Each figure has a projection of them. */
public record LineRow(
        int entry,
        GameTime time,
        Text change,
        @Nullable Long amount,
        @Nullable Long balance,
        Visibility visibility,
        @Nullable Note note) {
    /** Room for the lines that one beat adds to one figure. */
    private static final int INDEX_BITS = 10;

    /** A note shows only when all of its step does. */
    public record Note(String words, Visibility visibility) {}

    private static Projection<LineRow> projectionOf(Figure figure) {
        return new Projection<>(
                figure.value(),
                LineRow.class,
                entry -> Beat.placeBefore(entry) << INDEX_BITS,
                (game, beats, after) ->
                        beats.from(Beat.rootOf(after >> INDEX_BITS)).flatMap(beat -> of(game, beat, figure)));
    }

    public static Map<Figure, List<Row<LineRow>>> of(Beat beat, List<Telling> tellings) {
        var lines = new LinkedHashMap<Figure, List<Row<LineRow>>>();
        Note note = noteOf(beat, tellings);
        for (Telling telling : tellings) {
            for (Figure figure : telling.sentence().figures()) {
                Optional<Long> balance = figure.balanceIn(telling.after());
                Long amount = balance.map(
                                now -> now - figure.balanceIn(telling.before()).orElseThrow())
                        .orElse(null);
                List<Row<LineRow>> own = lines.computeIfAbsent(figure, first -> new ArrayList<>());
                own.add(new Row<>(
                        (beat.place() << INDEX_BITS) + own.size(),
                        new LineRow(
                                beat.entry().number(),
                                GameTime.now(telling.after()),
                                telling.text(),
                                amount,
                                balance.orElse(null),
                                telling.visibility(),
                                note)));
            }
        }
        return lines;
    }

    /** The lines up to the vantage that the audience sees. */
    public static Stream<Row<Line>> seen(QueryContext context, Figure figure, long after) {
        Beat stopped = context.vantage().stoppedMove();
        long lastWhole = stopped == null ? context.vantage().place() : stopped.place() - 1;
        Stream<Row<LineRow>> whole = context.rows()
                .after(projectionOf(figure), after)
                .takeWhile(row -> row.place() >> INDEX_BITS <= lastWhole);
        Stream<Row<LineRow>> soFar = stopped == null
                ? Stream.empty()
                : of(context.game(), stopped, figure).filter(row -> row.place() > after);
        return Stream.concat(whole, soFar)
                .filter(row -> context.audience().passes(row.body().visibility()))
                .map(row -> new Row<>(
                        row.place(),
                        row.body().line(context.vantage().timeline().chronicle(), context.audience())));
    }

    /** Enough of a history for a list to show with its item. The whole of a longer one is paged by {@link Why}. */
    public static List<Line> history(QueryContext context, Figure figure) {
        return seen(context, figure, 0).limit(Limits.PAGE_SIZE).map(Row::body).toList();
    }

    private Line line(Chronicle chronicle, Audience audience) {
        return new Line(
                entry,
                time.day(),
                time.hour(),
                time.minuteOfHour(),
                change.to(audience),
                amount,
                balance,
                note != null && audience.passes(note.visibility()) ? note.words() : null,
                chronicle.statusOf(entry) == EntryStatus.RESTATED
                        && !Corrections.toldOf(entry, chronicle, audience).isEmpty(),
                chronicle.entry(entry).command() instanceof InsertEntry,
                Secrecy.of(Stream.of(visibility), audience).orElse(null));
    }

    /** An inserted command that has no note of its own has that of its insertion. */
    private static @Nullable Note noteOf(Beat beat, List<Telling> tellings) {
        Instruction recorded = beat.entry().step().command();
        Step step = beat.step();
        if (step != null && step.command().note() != null) {
            return new Note(step.command().note(), ToldStep.visibilityOf(beat, tellings));
        }
        if (step == null || recorded.note() == null || !(recorded.command() instanceof InsertEntry)) {
            return null;
        }

        // It was written for what was first put in, which may have been more secret than what stands now.
        return beat.source().putBy() == beat.entry().number()
                ? new Note(recorded.note(), ToldStep.visibilityOf(beat, tellings))
                : null;
    }

    private static Stream<Row<LineRow>> of(Game game, Beat beat, Figure figure) {
        return mayTouch(beat, figure)
                ? of(beat, Telling.of(game, beat)).getOrDefault(figure, List.of()).stream()
                : Stream.empty();
    }

    /** Spares the wording of beats that cannot belong to a debt, a project or a scroll. */
    private static boolean mayTouch(Beat beat, Figure figure) {
        Optional<Id> thing = figure.owner().filter(id -> !(id instanceof PartyId));
        return thing.isEmpty()
                || (thing.get().existsIn(beat.after())
                        && Mentions.all(beat.events()).anyMatch(thing.get()::equals));
    }
}
