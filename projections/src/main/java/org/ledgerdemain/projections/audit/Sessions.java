package org.ledgerdemain.projections.audit;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.CloseSession;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.secrecy.Audience;

/** The game sessions, in the order in which they were played. */
public record Sessions(Paging paging) implements View<Page<Sessions.SessionView>> {
    /**
     * A game session.
     *
     * @param seal the chain hash of the entry that closed it, for the players to keep
     */
    public record SessionView(
            int session,
            @Nullable String title,
            boolean open,
            GameTime opened,
            @Nullable GameTime closed,
            @Nullable Integer firstEntry,
            @Nullable Integer lastEntry,
            @Nullable Instant playedAt,
            @Nullable String seal) {}

    public static final Shelf<GameSession> SHELF = Shelf.ofState("sessions", GameSession.class, Sessions::rows);

    public static Stream<Row<GameSession>> rows(Campaign campaign) {
        return GameSession.all(campaign).stream().map(session -> row(campaign, session));
    }

    public static Row<GameSession> row(Campaign campaign, GameSession session) {
        return new Row<>(session.placeIn(campaign), session);
    }

    @Override
    public Page<SessionView> read(Reading reading) {
        return paging.of(
                reading.rows().after(SHELF, paging.after()),
                session -> view(reading.vantage().timeline(), reading.audience(), session));
    }

    static SessionView view(Timeline timeline, Audience audience, GameSession session) {
        Optional<Entry> first = entry(
                audience,
                timeline.firstBeatWhere(
                        campaign -> GameSession.find(campaign, session.number()).isPresent()));
        Optional<Entry> last = session.closed() == null
                ? Optional.empty()
                : entry(
                        audience,
                        timeline.firstBeatWhere(campaign -> GameSession.find(campaign, session.number())
                                .map(GameSession::closed)
                                .isPresent()));
        return new SessionView(
                session.number(),
                first.isPresent() ? session.title() : null,
                session.closed() == null,
                session.opened(),
                session.closed(),
                first.map(Entry::number).orElse(null),
                last.map(Entry::number).orElse(null),
                first.map(Entry::recordedAt).orElse(null),
                last.filter(entry -> entry.command() instanceof CloseSession)
                        .map(Entry::hash)
                        .orElse(null));
    }

    private static Optional<Entry> entry(Audience audience, Beat beat) {
        return Optional.of(beat).filter(audience::isTold).map(Beat::entry);
    }
}
