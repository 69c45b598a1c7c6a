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
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.Export;
import org.ledgerdemain.application.exports.ExportReader;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Downloads;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;
import org.ledgerdemain.web.terminal.TerminalProgress;

/** A campaign out, a campaign in, and the check that nothing was changed. */
@Controller(Api.CAMPAIGNS)
@Consumes(MediaType.ALL)
final class ProofRoutes {
    /** A campaign that came in whole. {@code head} is the chain hash of its last entry. */
    record Imported(CampaignId campaign, int entries, String head) {}

    private final Ledger ledger;
    private final ReadModels views;

    ProofRoutes(Ledger ledger, ReadModels views) {
        this.ledger = ledger;
        this.views = views;
    }

    @Get(
            value = "/{campaign}/export",
            produces = {Api.NDJSON, MediaType.ALL})
    @Needs(Clearance.VIEWER)
    @Operation(summary = "The whole campaign: a header line, then an entry a line")
    HttpResponse<InputStream> exportCampaign(Visit visit) {
        CampaignStream stream = ledger.streams().get(visit.campaign());
        IntPredicate shown = visit.author().isGm() ? entry -> true : views.ask(visit.today(), Journal.whollyOpen());
        return Downloads.of(
                Downloads.streaming(Export.lines(ledger, stream, shown)),
                visit.campaign().value() + ".jsonl");
    }

    @Post("/import")
    @Needs(Clearance.OWNER)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Take in an export whole, or change nothing and name the first bad line")
    @Takes("campaign")
    HttpResponse<Imported> importCampaign(Query query, Sent<ExportReader> body) {
        String as = query.text("campaign");
        if (as != null) {
            Ids.check("campaign", as);
        }
        try (InputStream in = body.stream();
                var progress = new TerminalProgress("Importing")) {
            CampaignStream stream = Import.run(
                    ledger,
                    in,
                    as == null ? null : new CampaignId(as),
                    (header, entry) -> progress.reach(entry, header.entries()));
            return HttpResponse.created(
                    new Imported(stream.id(), stream.timeline().size(), stream.head()),
                    URI.create(Api.pathOf(stream.id())));
        } catch (IOException | UncheckedIOException e) {
            throw Sent.brokenOff(e);
        }
    }

    @Get("/{campaign}/verify")
    @Needs(Clearance.GM)
    @Operation(summary = "Check the stored chain, a seal, each command against today's rules, and the read models")
    @Takes("seal")
    StoreCheck verify(Visit visit) {
        return StoreCheck.of(ledger, views, visit.campaign(), visit.query().text("seal"));
    }

    @Post("/{campaign}/rebuild")
    @Needs(Clearance.GM)
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Drop the campaign's read models and fold them again")
    void rebuild(Visit visit) {
        StoreCheck.rebuild(ledger, views, visit.campaign());
    }
}
