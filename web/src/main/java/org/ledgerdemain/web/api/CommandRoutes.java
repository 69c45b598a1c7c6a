package org.ledgerdemain.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.downtime.Planning;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Conditions;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN)
@Consumes(MediaType.ALL)
final class CommandRoutes {
    private final Ledger ledger;
    private final Desk desk;
    private final ReadModels views;

    CommandRoutes(Ledger ledger, Desk desk, ReadModels views) {
        this.ledger = ledger;
        this.desk = desk;
        this.views = views;
    }

    @Post("/commands")
    @Needs(Clearance.PLAYER)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Send one command; with dryRun, see what it would record, with no die rolled")
    @Takes("dryRun")
    HttpResponse<?> sendCommand(Visit visit, Conditions conditions, Sent<Instruction> body) {
        JsonNode sent = body.tree();
        Submission submission = conditions.submission(
                visit, ledger.json().readInstruction(sent, ledger.gameOf(visit.campaign())), sent);
        if (visit.query().dryRun()) {
            PreviewView preview = desk.preview(submission);
            return HttpResponse.ok(preview)
                    .header(HttpHeaders.ETAG, Api.tagOf(preview.entry().entry() - 1));
        }
        return Api.created(visit.campaign(), desk.submit(submission));
    }

    @Post("/research-quotes")
    @Needs(Clearance.VIEWER)
    @Operation(summary = "A quote for each pace or investment of a BeginResearch; records nothing")
    Pager.Listing<Quote> researchQuotes(Viewpoint viewpoint, Sent<ResearchCommand> body) {
        return new Pager.Listing<>(researchPlan(viewpoint, body).quotes(), null);
    }

    @Post("/research-plan")
    @Needs(Clearance.VIEWER)
    @Operation(summary = "The quotes, each possible assistant, and the cheaper spells to learn first; records nothing")
    Plan researchPlan(Viewpoint viewpoint, Sent<ResearchCommand> body) {
        ObjectNode sent = body.tree();
        sent.putIfAbsent("type", TextNode.valueOf("BeginResearch"));
        return views.ask(
                viewpoint, new Planning(ledger.json().readInstruction(sent, ledger.gameOf(viewpoint.campaign()))));
    }
}
