package org.ledgerdemain.projections.csv;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.audit.AuditorsReport;
import org.ledgerdemain.projections.audit.Audits.CompareSince;
import org.ledgerdemain.projections.audit.Audits.GetReport;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.audit.DiceTally;
import org.ledgerdemain.projections.audit.Replay.ReplaySession;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.audit.Sessions.ListSessions;
import org.ledgerdemain.projections.campaign.CampaignViews;
import org.ledgerdemain.projections.campaign.CampaignViews.ListContacts;
import org.ledgerdemain.projections.campaign.CampaignViews.ListSpells;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.downtime.DueItems.ListAgenda;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;

/** The tables that run across the whole campaign. */
final class CampaignTables {
    private record Found(String kind, AuditorsReport.Finding finding) {}

    private CampaignTables() {}

    /** Its headings are those of a spell list, so it imports into another campaign. */
    static CsvTable<?> spells() {
        return CsvTable.<CampaignViews.ListedSpell>of((request, paging) -> new ListSpells(paging))
                .with("id", it -> it.id())
                .with("name", it -> it.name())
                .with("order", it -> it.order().value())
                .with("lists", it -> it.lists())
                .with("family", it -> it.family())
                .with("common", it -> it.common())
                .with("reversible", it -> it.reversible())
                .with("retired", it -> it.retired())
                .with("description", it -> it.description())
                .with("lasts", it -> it.duration())
                .with("reverse lasts", it -> it.reverseDuration());
    }

    static CsvTable<?> contacts() {
        return CsvTable.<Contact>of((request, paging) -> new ListContacts(paging))
                .with("id", Contact::id)
                .with("name", Contact::name);
    }

    static CsvTable<?> agenda() {
        return CsvTable.<DueItem>ofAll((request, context) -> context.ask(new ListAgenda()))
                .dated("", DueItem::day)
                .with("hour", DueItem::hour)
                .with("kind", DueItem::kind)
                .with("id", DueItem::id)
                .named("party", it -> it.party().equals(Agenda.NOBODY) ? null : it.party())
                .with("waiting", DueItem::waiting)
                .with("words", DueItem::words);
    }

    static CsvTable<?> sessions() {
        return CsvTable.<Sessions.SessionView>of((request, paging) -> new ListSessions(paging))
                .with("session", it -> it.session())
                .with("title", it -> it.title())
                .with("open", it -> it.open())
                .dated("opened ", it -> it.opened().day())
                .dated("closed ", it -> it.closed() == null ? null : it.closed().day())
                .with("first entry", it -> it.firstEntry())
                .with("last entry", it -> it.lastEntry())
                .with("played at", it -> it.playedAt())
                .with("seal", it -> it.seal());
    }

    static CsvTable<?> entries() {
        return CsvTable.<EntryView>of((request, paging) -> new SearchJournal(request.search(), paging))
                .with("entry", EntryView::entry)
                .with("session", EntryView::session)
                .dated("", EntryView::day)
                .with("hour", EntryView::hour)
                .with("recorded at", EntryView::recordedAt)
                .with("by", EntryView::by)
                .with("status", EntryView::status)
                .with(
                        "command",
                        it -> Catalog.nameOf(it.command().command().getClass()).value())
                .with("summary", EntryView::summary)
                .with("note", it -> it.command().note())
                .with("hash", EntryView::hash)
                .with("secrecy", EntryView::secrecy)
                .with("minute", EntryView::minute);
    }

    /** Of the game session that is asked for or, with none, of the whole campaign. */
    static CsvTable<?> recap() {
        return CsvTable.<Comparison.Recap>ofAll(CampaignTables::recaps)
                .with("caster", it -> it.caster())
                .with("caster name", it -> it.name())
                .with(
                        "level before",
                        it -> it.before() == null ? null : it.before().level())
                .with(
                        "level after",
                        it -> it.after() == null ? null : it.after().level())
                .with(
                        "purse before",
                        it -> it.before() == null ? null : it.before().purse())
                .with(
                        "purse after",
                        it -> it.after() == null ? null : it.after().purse())
                .with("purse change", it -> it.difference().purse())
                .with("owes change", it -> it.difference().owes())
                .with("owed change", it -> it.difference().owed())
                .named("spells gained", it -> it.difference().spellsGained())
                .with("words", it -> it.difference().words());
    }

    static CsvTable<?> report() {
        return CsvTable.<Found>ofAll((request, context) -> findings(audit(request, context)))
                .with("finding", Found::kind)
                .with("entry", it -> it.finding().entry())
                .with("session", it -> it.finding().session())
                .dated("", it -> it.finding().day())
                .with("by", it -> it.finding().by())
                .with("summary", it -> it.finding().summary())
                .with("status", it -> it.finding().status());
    }

    static CsvTable<?> dice() {
        return CsvTable.<DiceTally>ofAll(
                        (request, context) -> audit(request, context).dice())
                .with("by", DiceTally::by)
                .with("source", DiceTally::source)
                .with("sides", DiceTally::sides)
                .with("rolls", DiceTally::rolls)
                .with("mean", DiceTally::mean)
                .with("expected mean", DiceTally::expectedMean)
                .with("standard errors", DiceTally::standardErrors)
                .with("lowest", DiceTally::lowest)
                .with("highest", DiceTally::highest);
    }

    private static List<Comparison.Recap> recaps(CsvRequest request, QueryContext context) {
        Integer session = request.search().session();
        Comparison all = session == null
                ? context.ask(new CompareSince(
                        new Moment.AfterEntry(1), context.vantage().history()))
                : context.ask(new ReplaySession(session, null, new Paging(0, 1)))
                        .recap();
        String caster = request.caster() == null
                ? null
                : context.holder(request.caster()).value();
        return all.casters().stream()
                .filter(recap -> caster == null || recap.caster().value().equals(caster))
                .toList();
    }

    private static AuditorsReport audit(CsvRequest request, QueryContext context) {
        if (!context.reader().isGm()) {
            throw Refusal.NOT_ALLOWED
                    .because("This needs the key of a GM. Ask them.")
                    .raise();
        }
        Integer session = request.search().session();
        return context.ask(new GetReport(session));
    }

    private static List<Found> findings(AuditorsReport report) {
        return Stream.of(
                        Map.entry("override", report.overrides()),
                        Map.entry("correction", report.corrections()),
                        Map.entry("house-rule", report.houseRules()),
                        Map.entry("money-from-nowhere", report.moneyFromNowhere()),
                        Map.entry("struck-roll", report.struckRolls()),
                        Map.entry("by-subscriber", report.bySubscribers()))
                .flatMap(kind -> kind.getValue().items().stream().map(finding -> new Found(kind.getKey(), finding)))
                .toList();
    }
}
