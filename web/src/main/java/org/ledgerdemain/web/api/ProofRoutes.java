package org.ledgerdemain.web.api;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.function.IntPredicate;
import org.ledgerdemain.application.administration.CampaignService;
import org.ledgerdemain.application.administration.StoreCheck;
import org.ledgerdemain.application.administration.VerificationService;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.Export;
import org.ledgerdemain.application.exports.ExportReader;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.journal.Journal.FindOpenEntries;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Downloads;
import org.ledgerdemain.web.requests.QueryString;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

/** A campaign out, a campaign in, and the check that nothing was changed. */
@Controller(Api.CAMPAIGNS)
@Consumes(MediaType.ALL)
record ProofRoutes(Ledger ledger, ReadModels views, CampaignService campaigns, VerificationService verification) {
    /** A campaign that came in whole. {@code head} is the chain hash of its last entry. */
    record Imported(CampaignId campaign, int entries, String head) {}

    @Get(
            value = "/{campaign}/export",
            produces = {Api.NDJSON, MediaType.ALL})
    @RequiresRole(AccessLevel.VIEWER)
    @Operation(summary = "The whole campaign: a header line, then an entry a line")
    HttpResponse<InputStream> exportCampaign(RequestContext request) {
        CampaignStream stream = ledger.streams().get(request.campaign());
        IntPredicate shown =
                request.author().isGm() ? entry -> true : views.ask(request.today(), new FindOpenEntries());
        return Downloads.of(
                Downloads.streaming(Export.lines(ledger, stream, shown)),
                request.campaign().value() + ".jsonl");
    }

    @Post("/import")
    @RequiresRole(AccessLevel.OWNER)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Take in an export whole, or change nothing and name the first bad line")
    @QueryParameters("campaign")
    HttpResponse<Imported> importCampaign(QueryString query, RequestBody<ExportReader> body) {
        String as = query.text("campaign");
        if (as != null) {
            Ids.check("campaign", as);
        }
        try (InputStream in = body.stream()) {
            CampaignStream stream = campaigns.importExport(in, as == null ? null : new CampaignId(as));
            return HttpResponse.created(
                    new Imported(stream.id(), stream.timeline().size(), stream.head()),
                    URI.create(Api.pathOf(stream.id())));
        } catch (IOException | UncheckedIOException e) {
            throw RequestBody.brokenOff(e);
        }
    }

    @Get("/{campaign}/verify")
    @RequiresRole(AccessLevel.GM)
    @Operation(summary = "Check the stored chain, a seal, each command against today's rules, and the read models")
    @QueryParameters("seal")
    StoreCheck verify(RequestContext request) {
        return verification.verify(request.campaign(), request.query().text("seal"));
    }

    @Post("/{campaign}/rebuild")
    @RequiresRole(AccessLevel.GM)
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Drop the campaign's read models and fold them again")
    void rebuild(RequestContext request) {
        verification.rebuild(request.campaign());
    }
}
