package org.ledgerdemain.projections.query;

import java.util.Optional;
import java.util.function.Function;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.rows.Rows;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * One snapshot of a campaign, as one reader sees it at one moment. It is all that a query handler reads from.
 *
 * @param whole the campaign's timeline up to today, which the vantage may see only part of
 * @param rowsAt the rows at any other vantage
 */
public record QueryContext(
        CampaignId id,
        Game game,
        Timeline whole,
        Vantage vantage,
        SeenCampaign seen,
        Rows rows,
        Function<Vantage, Rows> rowsAt) {
    public static QueryContext of(
            CampaignId id,
            Game game,
            Timeline timeline,
            Author reader,
            Function<Vantage, Rows> rowsAt,
            Moment moment,
            History history) {
        Audience audience = Audience.of(reader, timeline);
        return at(id, game, timeline, vantage(game, timeline, audience, moment, history), audience, rowsAt);
    }

    /** With no database, for a timeline that was read from a file or is only a preview. */
    public static QueryContext folded(CampaignId id, Game game, Timeline timeline, Audience audience, History history) {
        return at(
                id,
                game,
                timeline,
                Vantage.of(timeline, Moment.NOW, history).orElseThrow(),
                audience,
                vantage -> Rows.folded(game, vantage));
    }

    public static QueryContext folded(CampaignId id, Game game, Timeline timeline, Author reader, History history) {
        return folded(id, game, timeline, Audience.of(reader, timeline), history);
    }

    public <T> T ask(Query<T> query) {
        return QueryDispatcher.ask(query, this);
    }

    private static QueryContext at(
            CampaignId id,
            Game game,
            Timeline whole,
            Vantage vantage,
            Audience audience,
            Function<Vantage, Rows> rowsAt) {
        return new QueryContext(
                id,
                game,
                whole,
                vantage,
                new SeenCampaign(audience, vantage.campaign()),
                rowsAt.apply(vantage),
                rowsAt);
    }

    private static Vantage vantage(Game game, Timeline timeline, Audience audience, Moment moment, History history) {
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
    public QueryContext at(Moment moment, History history) {
        return at(id, game, whole, vantage(game, whole, audience(), moment, history), audience(), rowsAt);
    }

    /** The same snapshot at the end of a game session, or as far into it as this one sees. */
    public QueryContext atEndOf(int session) {
        var moment = new Moment.EndOfSession(session);
        Vantage end = Vantage.of(vantage.timeline(), moment, vantage.history())
                .or(() -> Vantage.of(vantage.timeline(), moment, History.CORRECTED))
                .filter(found -> vantage.history() == History.RECORDED
                        || GameSession.find(campaign(), session).isPresent())
                .orElseThrow(() -> BadInput.notFound("game session", String.valueOf(session)));
        return end.place() > vantage.place() || (end.place() == vantage.place() && vantage.stoppedMove() != null)
                ? this
                : at(id, game, whole, end, audience(), rowsAt);
    }

    public Audience audience() {
        return seen.audience();
    }

    /** Every view reads the state through this, so none can use a word that the reader has not been told. */
    public Campaign campaign() {
        return seen.campaign();
    }

    public Author reader() {
        return audience().reader();
    }

    public GameTime now() {
        return GameTime.now(campaign());
    }

    /** The same moment, as everyone at the table knows it. */
    public QueryContext asEveryoneKnowsIt() {
        return at(id, game, whole, vantage, audience().everyone(), rowsAt);
    }

    /** The same moment for a page that a GM hands to a player. Any other reader keeps their own view. */
    public QueryContext asHandedTo(CasterId caster) {
        Audience player = audience().playerOf(caster);
        return reader().isGm() && player.sees(campaign(), caster) ? at(id, game, whole, vantage, player, rowsAt) : this;
    }

    public boolean sees(Id thing) {
        return seen.sees(thing);
    }

    /** The caster, member or fund that a URL names. One that is hidden is not found either. */
    public CasterId holder(String id) {
        return Optional.of(id)
                .filter(Ids::isWellFormed)
                .map(CasterId::new)
                .filter(this::sees)
                .orElseThrow(() -> BadInput.notFound("caster", id));
    }

    /** The same, where only a caster will do. */
    public CasterId caster(String id) {
        return Caster.ALL
                .find(campaign(), holder(id))
                .map(Caster::id)
                .orElseThrow(() -> BadInput.notFound("caster", id));
    }

    public String words(Worded value) {
        return value.inWords(campaign());
    }
}
