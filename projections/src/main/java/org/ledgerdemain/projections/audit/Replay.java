package org.ledgerdemain.projections.audit;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.changes.CampaignChanges;
import org.ledgerdemain.projections.entries.Scene;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.rows.Row;

/** Play told as a story. */
public final class Replay implements QueryHandlers {
    /**
     * A game session as a story, with a recap for each caster.
     *
     * @param caster whose story alone is wanted
     */
    public record ReplaySession(int session, @Nullable String caster, Paging paging) implements Query<Replayed> {}

    /** The story is paged; the recap is of the whole game session. */
    public record Replayed(Sessions.SessionView session, Page<Passage> story, Comparison recap) {}

    @QueryHandler
    Replayed handle(ReplaySession query, QueryContext context) {
        String whose =
                query.caster() == null ? null : context.holder(query.caster()).value();
        List<Passage.Cut> cuts = cuts(context, query.session()).toList();
        if (cuts.isEmpty()) {
            throw BadInput.notFound("game session", String.valueOf(query.session()));
        }
        Comparison all = Comparison.of(
                context, cuts.get(0).before(), cuts.get(cuts.size() - 1).after());
        var recap = new Comparison(
                all.from(),
                all.to(),
                all.hours(),
                all.casters().stream()
                        .filter(it -> whose == null || it.caster().value().equals(whose))
                        .toList(),
                all.changes().stream()
                        .filter(it -> whose == null && !it.what().equals(CampaignChanges.SESSIONS))
                        .toList());
        Stream<Row<Passage>> story = IntStream.range(
                        (int) Math.min(query.paging().after(), cuts.size()), cuts.size())
                .boxed()
                .flatMap(index ->
                        Passage.of(context, cuts.get(index), whose)
                                .map(passage -> new Row<>(index + 1L, passage))
                                .stream());
        return new Replayed(
                heading(context, query.session(), cuts), query.paging().of(story, Function.identity()), recap);
    }

    /** The whole campaign as one story, the gaps between game sessions too. */
    public static Stream<Passage> story(QueryContext context, @Nullable String caster) {
        Timeline timeline = context.vantage().timeline();
        Stream<Passage.Cut> cuts = context.vantage().history() == History.RECORDED
                ? timeline.recordingsAfter(0).map(Passage.Cut::recorded)
                : Scene.corrected(context.vantage().beatsFrom(1))
                        .map(scene -> Passage.Cut.corrected(context.vantage(), scene));
        return cuts.flatMap(cut -> Passage.of(context, cut, caster).stream());
    }

    private static Stream<Passage.Cut> cuts(QueryContext context, int session) {
        Vantage vantage = context.vantage();
        Timeline timeline = vantage.timeline();
        // A game session that a correction put in has no entries but the corrected ones.
        if (vantage.history() == History.CORRECTED
                || new Moment.EndOfSession(session).asRecorded(timeline).isEmpty()) {
            return Scene.corrected(vantage.within(timeline.beatsOfSession(session)))
                    .map(scene -> Passage.Cut.corrected(vantage, scene));
        }
        return timeline.chronicle()
                .entriesAfter(0)
                .filter(entry -> Objects.equals(entry.session(), session))
                .map(entry -> Passage.Cut.recorded(timeline.asRecordedAt(entry.number())));
    }

    /** A game session that was later struck is still there on the recorded timeline. */
    private static Sessions.SessionView heading(QueryContext context, int session, List<Passage.Cut> cuts) {
        Passage.Cut last = cuts.stream()
                .filter(cut -> GameSession.find(cut.after(), session).isPresent())
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> BadInput.notFound("game session", String.valueOf(session)));
        return Sessions.view(
                last.timeline(),
                context.audience(),
                GameSession.find(last.after(), session).orElseThrow());
    }
}
