package org.ledgerdemain.projections;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.projections.audit.AuditorsReport;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.audit.Markdown;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.casters.Overview;
import org.ledgerdemain.projections.casters.Registers;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SpellsOf;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.Why;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.projections.story.Figure;

/** Each question that a reader can ask of a campaign. */
final class EveryView {
    private static final Paging ALL = Paging.WIDEST;

    private EveryView() {}

    static Map<String, View<?>> ofTheGame(Reading reading) {
        var views = new TreeMap<String, View<?>>();
        views.put("overview", Overview::of);
        views.put("sheets", Sheet.all(ALL));
        views.put("rulebook", Registers.spells(ALL));
        views.put("contacts", Registers.contacts(ALL));
        views.put("books", Registers.books(ALL));
        views.put("debts", new Debts(null, ALL));
        views.put("downtime", new Downtime(null, ALL));
        views.put("scrolls", new Scrolls(null, ALL));
        views.put("agenda", DueItem::all);
        views.put("sessions", new Sessions(ALL));
        views.put("rules", it -> {
            Rulebook rules = Rulebook.of(it.campaign());
            return List.of(rules.options(), rules.numbers(), rules.tables(), rules.titles());
        });
        views.put("calendar", it -> Calendar.of(it.campaign()).stream().toList());
        for (Sheet sheet : someOf(Sheet.all(ALL).read(reading))) {
            String caster = sheet.id().value();
            views.put("sheet " + caster, Sheet.of(caster));
            views.put("spells " + caster, new SpellsOf(caster, ALL));
            views.put("debts " + caster, new Debts(caster, ALL));
            views.put("downtime " + caster, new Downtime(caster, ALL));
            views.put("scrolls " + caster, new Scrolls(caster, ALL));
            for (String figure : List.of("caster:", "purse:", "slots:", "memory:")) {
                views.put("why " + figure + caster, new Why(Figure.parse(figure + caster), ALL));
            }
        }
        return views;
    }

    /** The first two and the last, which keeps a long campaign quick to ask. */
    private static <T> List<T> someOf(Page<T> page) {
        List<T> all = page.items();
        return all.size() <= 3 ? all : List.of(all.get(0), all.get(1), all.get(all.size() - 1));
    }

    static Map<String, View<?>> of(Reading reading) {
        Map<String, View<?>> views = ofTheGame(reading);
        views.put("journal", new Journal(Search.ALL, ALL));
        views.put("journal entry", Journal.entry(1));
        views.put("report", AuditorsReport.ofCampaign());
        views.put("comparison", Comparison.since(new Moment.AfterEntry(1), History.RECORDED));
        views.put("story", it -> Replay.story(it, null).toList());
        for (Sessions.SessionView session : someOf(new Sessions(ALL).read(reading))) {
            views.put("replay " + session.session(), new Replay(session.session(), null, ALL));
            views.put("markdown " + session.session(), Markdown.ofSession(session.session(), null));
            views.put("report " + session.session(), AuditorsReport.ofSession(session.session()));
        }
        return views;
    }
}
