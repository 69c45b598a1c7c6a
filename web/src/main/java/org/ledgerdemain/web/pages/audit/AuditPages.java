package org.ledgerdemain.web.pages.audit;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.ArrayList;
import java.util.Collections;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.audit.AuditorsReport;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.journal.AmendmentView;
import org.ledgerdemain.projections.journal.Amendments;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.journal.Reveals;
import org.ledgerdemain.projections.journal.Why;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.StoreCheck;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.requests.Visit;

@Controller(value = Frame.PATH, produces = Pages.HTML)
@Needs(Clearance.VIEWER)
final class AuditPages {
    private final Pages pages;
    private final Ledger ledger;
    private final ReadModels views;

    AuditPages(Pages pages, Ledger ledger, ReadModels views) {
        this.pages = pages;
        this.ledger = ledger;
        this.views = views;
    }

    @Get("/journal")
    String journal(Visit visit) {
        return pages.showToday(visit, (reading, frame) -> {
            JournalPage page = JournalPage.of(reading, visit.query());
            return Pages.TEMPLATES.pagesJournal(
                    frame,
                    page,
                    Replies.asked(visit.query()),
                    page.before() == null ? null : visit.query().with("before", page.before()));
        });
    }

    @Get("/entries/{number}")
    String entry(Visit visit, @PathVariable int number) {
        return pages.showToday(visit, (reading, frame) -> {
            EntryView entry = Journal.entry(number).read(reading);
            Page<AmendmentView> changed =
                    new Amendments(number, new Paging(visit.query().paging().after(), Paging.USUAL)).read(reading);
            return Pages.TEMPLATES.pagesEntry(
                    frame, entry, changed, Reveals.toOpen(reading, number).orElse(null));
        });
    }

    @Get("/why/{figure}")
    String why(Visit visit, @PathVariable String figure) {
        Figure asked = Figure.parse(figure);
        return pages.show(visit, (reading, frame) -> {
            Page<org.ledgerdemain.projections.journal.Line> lines =
                    new Why(asked, new Paging(visit.query().paging().after(), Limits.PAGE_SIZE)).read(reading);
            return Pages.TEMPLATES.pagesWhy(
                    frame,
                    titleOf(reading, asked),
                    lines.items(),
                    lines.nextAfter() == null ? null : visit.query().with("after", lines.nextAfter()));
        });
    }

    @Get("/sessions")
    String sessions(Visit visit) {
        return pages.showToday(visit, (reading, frame) -> {
            int end = Math.max(
                    0,
                    Math.min(
                            GameSession.all(reading.campaign()).size(),
                            requireNonNullElse(visit.query().number("upTo"), Integer.MAX_VALUE)));
            int start = Math.max(0, end - Paging.USUAL);
            var newestFirst = new ArrayList<>(new Sessions(new Paging(start, Math.max(1, end - start)))
                    .read(reading)
                    .items());
            Collections.reverse(newestFirst);
            return Pages.TEMPLATES.pagesSessions(
                    frame, newestFirst, start == 0 ? null : visit.query().with("upTo", start));
        });
    }

    @Get("/sessions/{number}")
    HttpResponse<String> replay(Visit visit, @PathVariable int number) {
        return pages.read(visit, visit.today(), (reading, frame) -> {
            ReplayPage page = ReplayPage.of(reading, frame, number, visit.query());
            return HttpResponse.ok(Pages.TEMPLATES.pagesReplay(frame, page).render())
                    .header("HX-Replace-Url", page.urlOfStep(page.step()));
        });
    }

    @Get("/look-back")
    String lookBack(Visit visit) {
        return pages.showToday(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesLookBack(frame, LookBackPage.of(reading, visit.query())));
    }

    @Get("/report")
    @Needs(Clearance.GM)
    String report(Visit visit) {
        Integer session = visit.query().number("session");
        return pages.show(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesReport(
                        frame,
                        session,
                        (session == null ? AuditorsReport.ofCampaign() : AuditorsReport.ofSession(session))
                                .read(reading)));
    }

    @Get("/check")
    @Needs(Clearance.GM)
    String check(Visit visit) {
        StoreCheck check =
                StoreCheck.of(ledger, views, visit.campaign(), visit.query().text("seal"));
        return pages.showToday(
                visit,
                (reading, frame) ->
                        Pages.TEMPLATES.pagesCheck(frame, check, visit.query().text("seal")));
    }

    @Post("/check")
    @Consumes(MediaType.ALL)
    @Needs(Clearance.GM)
    HttpResponse<String> rebuild(Visit visit) {
        StoreCheck.rebuild(ledger, views, visit.campaign());
        return Replies.goTo(visit.query().request(), Frame.pathOf(visit.campaign()) + "/check");
    }

    private static String titleOf(Reading reading, Figure figure) {
        String owner = figure.owner()
                .filter(Worded.class::isInstance)
                .map(id -> reading.words((Worded) id))
                .orElse(figure.id());
        return switch (figure.kind()) {
            case "purse", "slots" -> owner + "'s " + figure.kind();
            case "memory" -> "What " + owner + " holds ready";
            case "spell" -> {
                var spell = new SpellId(figure.value().substring(figure.value().lastIndexOf(':') + 1));
                yield owner + " and " + (reading.sees(spell) ? reading.words(spell) : spell.value());
            }
            case "debt" -> "A debt";
            case "session" -> "Game session " + owner;
            default -> owner;
        };
    }
}
