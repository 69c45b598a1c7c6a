package org.ledgerdemain.projections;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.projections.audit.Audits.CompareSince;
import org.ledgerdemain.projections.audit.Audits.GetReport;
import org.ledgerdemain.projections.audit.Markdown.WriteReplay;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.audit.Replay.ReplaySession;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.audit.Sessions.ListSessions;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.campaign.CampaignViews.ListContacts;
import org.ledgerdemain.projections.campaign.CampaignViews.ListSpells;
import org.ledgerdemain.projections.casters.KnownSpells.ListKnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.downtime.DueItems.ListAgenda;
import org.ledgerdemain.projections.downtime.Notes;
import org.ledgerdemain.projections.downtime.QueueViews;
import org.ledgerdemain.projections.effects.RunningEffects.ListEffects;
import org.ledgerdemain.projections.goblins.Books.ListBooks;
import org.ledgerdemain.projections.items.Items.ListItems;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.money.Purses.ListPurses;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.scrolls.Scrolls.ListScrolls;
import org.ledgerdemain.projections.story.Figure;

/** Each question that a reader can ask of a campaign. */
final class EveryView {
    private static final Paging ALL = Paging.WIDEST;

    private EveryView() {}

    static Map<String, Supplier<?>> ofTheGame(QueryContext context) {
        var views = new TreeMap<String, Supplier<?>>();
        views.put("overview", () -> context.ask(new GetOverview()));
        views.put("sheets", () -> context.ask(new ListSheets(ALL)));
        views.put("rulebook", () -> context.ask(new ListSpells(ALL)));
        views.put("contacts", () -> context.ask(new ListContacts(ALL)));
        views.put("books", () -> context.ask(new ListBooks(null, ALL)));
        views.put("purses", () -> context.ask(new ListPurses(ALL)));
        views.put("items", () -> context.ask(new ListItems(null, ALL)));
        views.put("effects", () -> context.ask(new ListEffects(null, ALL)));
        views.put("debts", () -> context.ask(new ListDebts(null, ALL)));
        views.put("downtime", () -> context.ask(new ListProjects(null, ALL)));
        views.put("scrolls", () -> context.ask(new ListScrolls(null, ALL)));
        views.put("queue", () -> context.ask(new QueueViews.ListQueued(null)));
        views.put("notes", () -> context.ask(new Notes.ListNotes(ALL)));
        views.put("agenda", () -> context.ask(new ListAgenda()));
        views.put("sessions", () -> context.ask(new ListSessions(ALL)));
        views.put("rules", () -> {
            Rulebook rules = Rulebook.of(context.campaign());
            return List.of(rules.options(), rules.numbers(), rules.tables(), rules.titles());
        });
        views.put("calendar", () -> Calendar.of(context.campaign()).stream().toList());
        for (Sheet sheet : someOf(context.ask(new ListSheets(ALL)))) {
            String caster = sheet.id().value();
            views.put("sheet " + caster, () -> context.ask(new GetSheet(caster)));
            views.put("spells " + caster, () -> context.ask(new ListKnownSpells(caster, ALL)));
            views.put("debts " + caster, () -> context.ask(new ListDebts(caster, ALL)));
            views.put("downtime " + caster, () -> context.ask(new ListProjects(caster, ALL)));
            views.put("scrolls " + caster, () -> context.ask(new ListScrolls(caster, ALL)));
            for (String figure : List.of("caster:", "purse:", "slots:", "memory:")) {
                views.put(
                        "why " + figure + caster,
                        () -> context.ask(new ExplainFigure(Figure.parse(figure + caster), ALL)));
            }
        }
        return views;
    }

    /** The first two and the last, which keeps a long campaign quick to ask. */
    private static <T> List<T> someOf(Page<T> page) {
        List<T> all = page.items();
        return all.size() <= 3 ? all : List.of(all.get(0), all.get(1), all.get(all.size() - 1));
    }

    static Map<String, Supplier<?>> of(QueryContext context) {
        Map<String, Supplier<?>> views = ofTheGame(context);
        views.put("journal", () -> context.ask(new SearchJournal(Search.ALL, ALL)));
        views.put("journal entry", () -> context.ask(new GetEntry(1)));
        views.put("report", () -> context.ask(new GetReport(null)));
        views.put("comparison", () -> context.ask(new CompareSince(new Moment.AfterEntry(1), History.RECORDED)));
        views.put("story", () -> Replay.story(context, null).toList());
        for (Sessions.SessionView session : someOf(context.ask(new ListSessions(ALL)))) {
            views.put(
                    "replay " + session.session(), () -> context.ask(new ReplaySession(session.session(), null, ALL)));
            views.put(
                    "markdown " + session.session(),
                    () -> context.ask(new WriteReplay(session.session(), null, false)));
            views.put("report " + session.session(), () -> context.ask(new GetReport(session.session())));
        }
        return views;
    }
}
