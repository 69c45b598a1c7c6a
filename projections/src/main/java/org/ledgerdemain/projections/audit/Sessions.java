package org.ledgerdemain.projections.audit;

import java.time.Instant;
import java.util.Optional;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.clock.CloseSession;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** Game sessions and their seals. */
public final class Sessions implements QueryHandlers {
    /** The game sessions, in the order in which they were played. */
    public record ListSessions(Paging paging) implements Query<Page<SessionView>> {}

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

    @QueryHandler
    Page<SessionView> handle(ListSessions query, QueryContext context) {
        return query.paging()
                .of(
                        GameSession.all(context.campaign()),
                        session -> true,
                        session -> view(context.vantage().timeline(), context.audience(), session));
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
