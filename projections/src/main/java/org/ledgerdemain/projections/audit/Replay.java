package org.ledgerdemain.projections.audit;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.changes.CampaignChanges;
import org.ledgerdemain.projections.journal.Scene;
import org.ledgerdemain.projections.rows.Row;

/**
 * A game session as a story, with a recap for each caster.
 *
 * @param caster whose story alone is wanted
 */
public record Replay(int session, @Nullable String caster, Paging paging) implements View<Replay.Replayed> {
    /** The story is paged; the recap is of the whole game session. */
    public record Replayed(Sessions.SessionView session, Page<Passage> story, Comparison recap) {}

    @Override
    public Replayed read(Reading reading) {
        String whose = caster == null ? null : reading.caster(caster).value();
        List<Passage.Cut> cuts = cuts(reading, session).toList();
        if (cuts.isEmpty()) {
            throw Reading.notFound("game session", String.valueOf(session));
        }
        Comparison all = Comparison.of(
                reading, cuts.get(0).before(), cuts.get(cuts.size() - 1).after());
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
        Stream<Row<Passage>> story = IntStream.range((int) Math.min(paging.after(), cuts.size()), cuts.size())
                .boxed()
                .flatMap(index ->
                        Passage.of(reading, cuts.get(index), whose)
                                .map(passage -> new Row<>(index + 1L, passage))
                                .stream());
        return new Replayed(heading(reading, cuts), paging.of(story, Function.identity()), recap);
    }

    /** The whole campaign as one story, the gaps between game sessions too. */
    public static Stream<Passage> story(Reading reading, @Nullable String caster) {
        Timeline timeline = reading.vantage().timeline();
        Stream<Passage.Cut> cuts = reading.vantage().history() == History.RECORDED
                ? timeline.recordingsAfter(0).map(Passage.Cut::recorded)
                : Scene.corrected(reading.vantage().beatsFrom(1))
                        .map(scene -> Passage.Cut.corrected(reading.vantage(), scene));
        return cuts.flatMap(cut -> Passage.of(reading, cut, caster).stream());
    }

    private static Stream<Passage.Cut> cuts(Reading reading, int session) {
        Vantage vantage = reading.vantage();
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
    private Sessions.SessionView heading(Reading reading, List<Passage.Cut> cuts) {
        Passage.Cut last = cuts.stream()
                .filter(cut -> GameSession.find(cut.after(), session).isPresent())
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> Reading.notFound("game session", String.valueOf(session)));
        return Sessions.view(
                last.timeline(),
                reading.audience(),
                GameSession.find(last.after(), session).orElseThrow());
    }
}
