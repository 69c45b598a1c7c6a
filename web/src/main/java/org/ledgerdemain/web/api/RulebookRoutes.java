package org.ledgerdemain.web.api;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Put;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.campaign.CampaignViews.GetRulebook;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Downloads;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Preconditions;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

@Controller("/api/v1")
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.VIEWER)
record RulebookRoutes(RulebookFiles files, ReadModels views, CommandService commandService) {
    /** A rulebook that ships. Its id is a campaign's {@code preset}. */
    record BuiltIn(String id, String system, String title) {}

    /** A campaign's rulebook. Its spells have a route of their own. */
    record RulesInPlay(
            String system,
            String title,
            String coin,
            Map<String, Boolean> options,
            Map<String, Integer> numbers,
            Map<String, Map<Integer, List<Integer>>> tables,
            Map<String, Map<Integer, String>> titles,
            @Nullable Map<String, CasterClass> classes) {}

    @Get("/rulebooks")
    @Operation(summary = "The built-in rulebooks and presets")
    Pager.Listing<BuiltIn> builtInRulebooks(Pager pager) {
        return pager.list(files.builtIn().stream()
                .flatMap(id -> files.find(id).map(book -> new BuiltIn(id, book.system(), book.title())).stream())
                .toList());
    }

    @Get(
            value = "/rulebooks/{id}",
            produces = {Api.YAML, MediaType.ALL})
    @Operation(summary = "A built-in rulebook, as a file to edit")
    HttpResponse<String> builtInRulebook(@PathVariable String id) {
        return Downloads.of(
                RulebookFiles.write(files.find(id).orElseThrow(() -> BadInput.notFound("rulebook", id))), id + ".yaml");
    }

    @Get("/campaigns/{campaign}/rulebook")
    @Operation(summary = "The campaign's options, prices and tables")
    RulesInPlay rulebook(Viewpoint viewpoint) {
        Rulebook book = inPlay(viewpoint);
        return new RulesInPlay(
                book.system(),
                book.title(),
                book.coin(),
                book.options(),
                book.numbers(),
                book.tables(),
                book.titles(),
                book.classes());
    }

    @Get(
            value = "/campaigns/{campaign}/rulebook.yaml",
            produces = {Api.YAML, MediaType.ALL})
    @Operation(summary = "The campaign's rulebook, as a file to edit")
    HttpResponse<String> rulebookFile(Viewpoint viewpoint) {
        return Downloads.of(
                RulebookFiles.write(inPlay(viewpoint)), viewpoint.campaign().value() + ".yaml");
    }

    @Put("/campaigns/{campaign}/rulebook.yaml")
    @RequiresRole(AccessLevel.GM)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Load an edited rulebook file; what differs becomes one ChangeRules entry")
    @QueryParameters("dryRun")
    HttpResponse<?> loadRulebookFile(
            RequestContext request, Preconditions preconditions, RequestBody<RulebookFiles> body) {
        byte[] file = body.bytes();
        return record(
                request,
                today -> preconditions.submission(
                        request,
                        List.of(Instruction.of(files.changesTo(Rulebook.of(today), file))),
                        JsonNodeFactory.instance.arrayNode().add(file)));
    }

    @Post("/campaigns/{campaign}/rulebook/durations")
    @RequiresRole(AccessLevel.GM)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Give the campaign's spells the built-in durations that they lack, as one ChangeRules entry")
    @QueryParameters("dryRun")
    HttpResponse<?> adoptDurations(RequestContext request, Preconditions preconditions) {
        return record(
                request,
                today -> preconditions.submission(
                        request,
                        List.of(Instruction.of(files.durationsFor(today))),
                        JsonNodeFactory.instance.arrayNode().add("durations")));
    }

    private HttpResponse<?> record(RequestContext request, Function<Campaign, Submission> derive) {
        return request.query().dryRun()
                ? HttpResponse.ok(PreviewView.of(commandService
                        .dryRun(derive.apply(views.snapshot(request.today()).campaign()))
                        .get(0)))
                : Api.created(request.campaign(), EntryView.of(commandService.sendDerived(request.campaign(), derive)));
    }

    private Rulebook inPlay(Viewpoint viewpoint) {
        return views.ask(viewpoint, new GetRulebook());
    }
}
