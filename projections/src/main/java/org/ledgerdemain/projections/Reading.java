package org.ledgerdemain.projections;

import java.util.Optional;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.rows.Rows;
import org.ledgerdemain.projections.secrecy.Audience;

/**
 * All that a view has to read from.
 *
 * @param whole the campaign's timeline up to today, which the vantage may see only part of
 */
public record Reading(CampaignId id, Game game, Timeline whole, Vantage vantage, Audience audience, Rows rows) {
    /** With no database, for a timeline that was read from a file or is only a preview. */
    public static Reading folded(CampaignId id, Game game, Timeline timeline, Author reader, History history) {
        Vantage vantage = Vantage.of(timeline, Moment.NOW, history).orElseThrow();
        return new Reading(id, game, timeline, vantage, Audience.of(reader, timeline), Rows.folded(game, vantage));
    }

    public static Vantage vantage(Game game, Timeline timeline, Audience audience, Moment moment, History history) {
        return Vantage.of(timeline, moment, history)
                .filter(found -> !(moment instanceof Moment.AfterEntry at)
                        || audience.reader().isGm()
                        || EntryView.of(game, timeline, at.entry(), audience).isPresent())
                .orElseThrow(() -> Refusal.NOT_FOUND
                        .because(
                                "This campaign has no such moment. Ask for an entry, a game session or a day that it has reached.")
                        .raise());
    }

    public Campaign campaign() {
        return vantage.campaign();
    }

    public GameTime now() {
        return GameTime.now(campaign());
    }

    public boolean sees(Id thing) {
        return audience.sees(campaign(), thing);
    }

    /** The caster whom a URL names. One who is hidden is not found either. */
    public CasterId caster(String id) {
        return Optional.of(id)
                .filter(it -> it.matches(Ids.SHAPE))
                .map(CasterId::new)
                .filter(caster -> audience.sees(campaign(), caster))
                .orElseThrow(() -> notFound("caster", id));
    }

    public String words(Worded value) {
        return value.inWords(campaign());
    }

    public static RefusedException notFound(String kind, String id) {
        return Refusal.NOT_FOUND
                .because("There is no {} \"{}\" here. Check the address.", kind, BadInput.clip(id))
                .raise();
    }
}
