package org.ledgerdemain.projections.delivery.channels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.projections.entries.Corrections;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.entries.EntryViews;
import org.ledgerdemain.projections.entries.JournalRow;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * An entry as it was recorded, and as one audience sees it.
 *
 * @param then the timeline right after the entry
 */
public record VisibleEntry(CampaignId campaign, Game game, Timeline then, Audience audience, EntryView view) {

    /** An event, and its place among all those of the entry, from 1. No filter and no secret changes that place. */
    public record Placed(int place, Event event) {}

    /** The newest entry of the timeline. Nothing, if it is wholly hidden. */
    public static Optional<VisibleEntry> of(CampaignId campaign, Game game, Timeline then, Audience audience) {
        JournalRow row = JournalRow.of(game, then, then.size()).inFull(game, then);
        return new EntryViews(then.chronicle(), History.RECORDED, audience)
                .of(row)
                // The journal shows no event for a correction with a hidden part, and a listener needs the open ones.
                .map(view -> view.amendments() != null && view.events().isEmpty()
                        ? view.withEvents(List.of(Corrections.cutDown(then, row, audience)))
                        : view)
                .map(view -> new VisibleEntry(campaign, game, then, audience, view));
    }

    public List<Placed> events(EventFilter filter) {
        List<Event> all = then.newest().step().events();
        var placed = new ArrayList<Placed>();
        int place = 0;
        for (Event event : view.events()) {
            place += event instanceof HistoryCorrected
                    ? 1
                    : all.subList(place, all.size()).indexOf(event) + 1;
            if (filter.passes(event)) {
                placed.add(new Placed(place, event));
            }
        }
        return placed;
    }

    /** For a plugin. */
    public Notice notice(EventFilter filter) {
        return new Notice(
                campaign.value(),
                view.entry(),
                view.hash(),
                view.recordedAt(),
                view.session(),
                view.time(),
                view.summary(),
                view.events().stream().filter(filter::passes).toList());
    }

    /** Whether the whole table sees every one of the events that pass. */
    public boolean isOpen(EventFilter filter) {
        return of(campaign, game, then, audience.everyone())
                .map(open -> open.notice(filter).events())
                .equals(Optional.of(notice(filter).events()));
    }

    /** The campaign as the entry left it, for any view to read. */
    public QueryContext context() {
        return QueryContext.folded(campaign, game, then, audience, History.CORRECTED);
    }
}
