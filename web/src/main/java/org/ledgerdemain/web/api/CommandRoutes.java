package org.ledgerdemain.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.downtime.Planning.PlanResearch;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Preconditions;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN)
@Consumes(MediaType.ALL)
record CommandRoutes(Ledger ledger, CommandService commands, ReadModels views) {
    /** The reply to an array of commands. */
    record Items<T>(List<T> items) {}

    @Post("/commands")
    @RequiresRole(AccessLevel.PLAYER)
    @Status(HttpStatus.CREATED)
    @Operation(
            summary =
                    "Send one command, or an array of them: all or none, answered as {items}. With dryRun, see what would be recorded")
    @QueryParameters("dryRun")
    HttpResponse<?> sendCommand(RequestContext request, Preconditions preconditions, RequestBody<Instruction> body) {
        JsonNode sent = body.treeOrArray();
        Game game = ledger.gameOf(request.campaign());
        List<Instruction> instructions = sent.isArray()
                ? ledger.json().readInstructions(sent, game)
                : List.of(ledger.json().readInstruction(sent, game));
        Submission submission = preconditions.submission(request, instructions, sent);
        if (request.query().dryRun()) {
            List<PreviewView> previews =
                    commands.dryRun(submission).stream().map(PreviewView::of).toList();
            return HttpResponse.ok(sent.isArray() ? new Items<>(previews) : previews.get(0))
                    .header(HttpHeaders.ETAG, Api.tagOf(previews.get(0).entry().entry() - 1));
        }
        List<EntryView> entries =
                commands.send(submission).each().stream().map(EntryView::of).toList();
        MutableHttpResponse<?> created = Api.created(request.campaign(), entries.get(entries.size() - 1));
        return sent.isArray() ? created.body(new Items<>(entries)) : created;
    }

    @Post("/research-quotes")
    @RequiresRole(AccessLevel.VIEWER)
    @Operation(summary = "A quote for each pace or investment of the command that begins research; records nothing")
    Pager.Listing<Quote> researchQuotes(Viewpoint viewpoint, RequestBody<ResearchCommand> body) {
        return new Pager.Listing<>(researchPlan(viewpoint, body).quotes(), null);
    }

    @Post("/research-plan")
    @RequiresRole(AccessLevel.VIEWER)
    @Operation(summary = "The quotes, each possible assistant, and the cheaper spells to learn first; records nothing")
    Plan researchPlan(Viewpoint viewpoint, RequestBody<ResearchCommand> body) {
        ObjectNode sent = body.tree();
        Game game = ledger.gameOf(viewpoint.campaign());
        game.commandOfKind(ResearchCommand.class).ifPresent(type -> sent.putIfAbsent("type", TextNode.valueOf(type)));
        return views.ask(viewpoint, new PlanResearch(ledger.json().readInstruction(sent, game)));
    }
}
