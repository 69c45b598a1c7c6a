package org.ledgerdemain.web.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.AuditorsReport;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.audit.Markdown;
import org.ledgerdemain.projections.audit.Passage;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN)
@Needs(Clearance.VIEWER)
final class AuditRoutes {
    /** A game session, one page of its story, and a recap for each caster. */
    record SessionReplay(@JsonUnwrapped Sessions.SessionView session, Pager.Listing<Passage> story, Comparison recap) {}

    private final ReadModels views;

    AuditRoutes(ReadModels views) {
        this.views = views;
    }

    @Get("/sessions")
    @Operation(summary = "The game sessions, with their seals")
    Pager.Listing<Sessions.SessionView> sessions(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new Sessions(pager.paging())));
    }

    @Get("/sessions/{number}")
    @Operation(summary = "Replay a game session: its story, what each entry changed, and a recap")
    @Takes("caster")
    SessionReplay replay(Viewpoint viewpoint, Pager pager, @PathVariable int number) {
        Replay.Replayed replayed =
                views.ask(viewpoint, new Replay(number, pager.query().text("caster"), pager.paging()));
        return new SessionReplay(replayed.session(), pager.list(replayed.story()), replayed.recap());
    }

    @Get(
            value = "/sessions/{number}/replay.md",
            produces = {Api.MARKDOWN, MediaType.ALL})
    @Operation(summary = "The same replay as Markdown for a campaign wiki, as everyone at the table knows it")
    @Takes({"caster", "secrets"})
    String replayAsMarkdown(Viewpoint viewpoint, Query query, @PathVariable int number) {
        String caster = query.text("caster");
        return views.ask(
                viewpoint,
                query.flag("secrets") ? Markdown.withSecrets(number, caster) : Markdown.ofSession(number, caster));
    }

    @Get("/difference")
    @Operation(summary = "How each caster differs between two points; the first is entry 1 unless it is named")
    @Takes({"fromEntry", "fromSession", "fromDay", "fromHistory"})
    Comparison difference(Viewpoint viewpoint, Query query) {
        Moment from = query.moment("fromEntry", "fromSession", "fromDay").orElse(new Moment.AfterEntry(1));
        return views.ask(
                viewpoint,
                Comparison.since(
                        from, query.text("fromHistory") == null ? viewpoint.history() : query.history("fromHistory")));
    }

    @Get("/report")
    @Needs(Clearance.GM)
    @Operation(summary = "The auditor's report on the campaign")
    AuditorsReport report(Viewpoint viewpoint) {
        return views.ask(viewpoint, AuditorsReport.ofCampaign());
    }

    @Get("/sessions/{number}/report")
    @Needs(Clearance.GM)
    @Operation(summary = "The auditor's report on one game session")
    @Takes("history")
    AuditorsReport sessionReport(Visit visit, @PathVariable int number) {
        return views.ask(visit.at(new Moment.EndOfSession(number)), AuditorsReport.ofSession(number));
    }
}
