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
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.rows.Rows;
import org.ledgerdemain.projections.secrecy.Audience;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * All that a view has to read from.
 *
 * @param whole the campaign's timeline up to today, which the vantage may see only part of
 */
public record Reading(CampaignId id, Game game, Timeline whole, Vantage vantage, SeenCampaign seen, Rows rows) {
    public Reading(CampaignId id, Game game, Timeline whole, Vantage vantage, Audience audience, Rows rows) {
        this(id, game, whole, vantage, new SeenCampaign(audience, vantage.campaign()), rows);
    }

    /** With no database, for a timeline that was read from a file or is only a preview. */
    public static Reading folded(CampaignId id, Game game, Timeline timeline, Author reader, History history) {
        Vantage vantage = Vantage.of(timeline, Moment.NOW, history).orElseThrow();
        return new Reading(id, game, timeline, vantage, Audience.of(reader, timeline), Rows.folded(game, vantage));
    }

    public static Vantage vantage(Game game, Timeline timeline, Audience audience, Moment moment, History history) {
        Moment numbered =
                moment instanceof Moment.EndOfDate date ? date.in(audience.relabelled(timeline.today())) : moment;
        return Vantage.of(game, timeline, numbered, history)
                .filter(found -> !(moment instanceof Moment.AfterEntry at)
                        || audience.reader().isGm()
                        || EntryView.of(game, timeline, at.entry(), audience).isPresent())
                // At a moment, "as recorded" is what the ledger showed then, with the corrections made by then.
                // With no moment named, each entry is shown as it was first made.
                .map(found -> found.history() == History.RECORDED && !(moment instanceof Moment.Now)
                        ? Vantage.today(found.timeline())
                        : found)
                .orElseThrow(() -> Refusal.NOT_FOUND
                        .because(
                                "This campaign has no such moment. Ask for an entry, a game session or a day that it has reached.")
                        .raise());
    }

    /** The same reader's look at any other moment of the campaign. */
    public Reading at(Moment moment, History history) {
        Vantage other = vantage(game, whole, audience(), moment, history);
        return new Reading(id, game, whole, other, audience(), Rows.folded(game, other));
    }

    /** The same reading at the end of a game session, or as far into it as this one sees. */
    public Reading atEndOf(int session) {
        var moment = new Moment.EndOfSession(session);
        Vantage end = Vantage.of(vantage.timeline(), moment, vantage.history())
                .or(() -> Vantage.of(vantage.timeline(), moment, History.CORRECTED))
                .filter(found -> vantage.history() == History.RECORDED
                        || GameSession.find(campaign(), session).isPresent())
                .orElseThrow(() -> notFound("game session", String.valueOf(session)));
        return end.place() > vantage.place() || (end.place() == vantage.place() && vantage.stoppedMove() != null)
                ? this
                : new Reading(id, game, whole, end, audience(), Rows.folded(game, end));
    }

    public Audience audience() {
        return seen.audience();
    }

    /** Every view reads the state through this, so none can use a word that the reader has not been told. */
    public Campaign campaign() {
        return seen.campaign();
    }

    public GameTime now() {
        return GameTime.now(campaign());
    }

    /** The same moment, as everyone at the table knows it. */
    public Reading asEveryoneKnowsIt() {
        return new Reading(id, game, whole, vantage, audience().everyone(), rows);
    }

    public boolean sees(Id thing) {
        return seen.sees(thing);
    }

    /** The caster whom a URL names. One who is hidden is not found either. */
    public CasterId caster(String id) {
        return Optional.of(id)
                .filter(Ids::isWellFormed)
                .map(CasterId::new)
                .filter(this::sees)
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
