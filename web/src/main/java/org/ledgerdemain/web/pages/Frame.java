package org.ledgerdemain.web.pages;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Permissions;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Undo;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.casters.Overview;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.forms.Labels;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Visit;

/**
 * What surrounds every page of a campaign, and the words that all of them use.
 *
 * @param here the page's own path and query
 * @param once new for each showing, so that a form which is sent twice records once
 * @param latest the newest entry that the reader sees
 * @param proposals how many wait for this reader's answer
 * @param asOf the query that keeps a link at this moment of this timeline; empty for today
 */
public record Frame(
        Overview overview,
        Author reader,
        Game game,
        Campaign campaign,
        String here,
        String once,
        @Nullable EntryView latest,
        boolean mayUndo,
        int newest,
        int proposals,
        boolean archived,
        String asOf) {
    public static final String PATH = "/c/{campaign}";

    static Frame of(Reading reading, Visit visit, int proposals, boolean archived) {
        Timeline whole = reading.whole();
        Author reader = reading.audience().reader();
        boolean today =
                reading.vantage().isAtEnd() && reading.vantage().timeline().size() == whole.size();
        Reading now = today && reading.vantage().history() == History.CORRECTED
                ? reading
                : Reading.folded(reading.id(), reading.game(), whole, reader, History.CORRECTED);
        EntryView latest = Journal.latest(now).orElse(null);
        boolean mayUndo = !archived
                && whole.chronicle().undoTarget() > 1
                && Permissions.objection(reader, Instruction.of(new Undo()), whole)
                        .isEmpty();
        Query query = visit.query();
        String asOf = today
                ? ""
                : Typed.of(
                                "entry",
                                query.text("entry"),
                                "session",
                                query.text("session"),
                                "day",
                                query.text("day"),
                                "history",
                                query.text("history"))
                        .encoded();
        return new Frame(
                Overview.of(reading),
                reader,
                reading.game(),
                reading.campaign(),
                query.with("", null),
                Hashes.newSalt(),
                latest,
                mayUndo,
                whole.size(),
                proposals,
                archived,
                asOf);
    }

    public static String pathOf(CampaignId campaign) {
        return "/c/" + campaign.value();
    }

    /** The same frame, with its words and links those of another moment. */
    public Frame at(Campaign then, String query) {
        return new Frame(overview, reader, game, then, here, once, latest, mayUndo, newest, proposals, archived, query);
    }

    public String url(String rest) {
        return pathOf(overview.id()) + rest;
    }

    public String api(String rest) {
        return Api.pathOf(overview.id()) + rest;
    }

    public String why(Figure figure) {
        return url("/why/" + figure.value() + asOf);
    }

    public String sheet(Id caster) {
        return url("/casters/" + caster.value() + asOf);
    }

    /** The link to a command's form, with these names and values filled in, which comes back here when it is done. */
    public String form(String command, @Nullable Object... filled) {
        return url("/do/" + command + Typed.of(filled).with("back", here).encoded());
    }

    public boolean isGm() {
        return reader.isGm();
    }

    public boolean directs() {
        return isGm() && plays();
    }

    /** Nothing is recorded from a view of the past, or in an archived campaign. */
    public boolean plays() {
        return reader.role() != Role.VIEWER && asOf.isEmpty() && !archived;
    }

    public boolean runs(@Nullable Id party) {
        return directs()
                || (plays()
                        && party != null
                        && reader.casters().stream().anyMatch(own -> own.value().equals(party.value())));
    }

    public boolean has(String command) {
        return game.commands().containsKey(command);
    }

    public String words(Worded value) {
        return value.inWords(campaign);
    }

    public String list(List<? extends Worded> values) {
        return Phrase.of(campaign, "{}", values);
    }

    public String money(long amount) {
        return Phrase.number(amount) + "\u00a0" + Rulebook.of(campaign).coin();
    }

    public String date(int day) {
        return GameTime.dawnOf(day).dateIn(campaign);
    }

    public String time(int day, int hour) {
        return date(day) + (hour == 0 ? "" : ", hour " + hour);
    }

    public String order(Order order) {
        return Labels.spaced(overview.orderWord()) + " " + order.value();
    }

    /** With no year, for the head of a column. */
    public String shortDate(int day) {
        return date(day).replaceFirst(",[^,]*$", "");
    }

    public static String realTime(Instant instant) {
        return DateTimeFormatter.ofPattern("d MMMM uuuu, HH:mm z", Locale.ENGLISH)
                .format(instant.atZone(ZoneId.systemDefault()));
    }
}
