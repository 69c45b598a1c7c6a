package org.ledgerdemain.web.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import java.net.URI;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.casters.Overview;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Conditions;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Sent;

@Controller(Api.CAMPAIGNS)
@Consumes(MediaType.ALL)
final class CampaignRoutes {
    /** Entry 1, and the id of its campaign. */
    record Started(CampaignId campaign, @JsonUnwrapped EntryView entry) {}

    private final Ledger ledger;
    private final Desk desk;
    private final ReadModels views;
    private final RulebookFiles rulebooks;

    CampaignRoutes(Ledger ledger, Desk desk, ReadModels views, RulebookFiles rulebooks) {
        this.ledger = ledger;
        this.desk = desk;
        this.views = views;
        this.rulebooks = rulebooks;
    }

    @Post
    @Needs(Clearance.OWNER)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Start a campaign")
    HttpResponse<Started> startCampaign(Bearer bearer, Conditions conditions, Sent<NewCampaign> body) {

        JsonNode sent = body.tree();
        NewCampaign request = body.read(sent);
        Recorded first = ledger.start(
                request.campaign(),
                bearer.author(),
                request.command(ledger.games(), rulebooks),
                Idempotency.of(conditions.idempotencyKey(), sent));
        CampaignId id = first.stream().id();
        return HttpResponse.created(new Started(id, desk.reply(first, bearer.author())), URI.create(Api.pathOf(id)))
                .header(HttpHeaders.ETAG, Api.tagOf(1));
    }

    @Get
    @Needs(Clearance.VIEWER)
    @Operation(summary = "The campaigns that the key opens")
    Pager.Listing<CampaignCard> campaigns(Bearer bearer, Pager pager) {
        Page<CampaignList.Listed> page = pager.paging().of(CampaignCard.openedBy(bearer, ledger));
        return pager.list(new Page<>(
                page.items().stream().map(line -> CampaignCard.of(line, views)).toList(), page.nextAfter()));
    }

    @Get("/{campaign}")
    @Needs(Clearance.VIEWER)
    @Operation(summary = "The clock, the open game session and the fight; the ETag is the newest entry")
    HttpResponse<Overview> campaign(Viewpoint viewpoint) {
        Overview overview = views.ask(viewpoint, Overview::of);
        return HttpResponse.ok(overview).header(HttpHeaders.ETAG, Api.tagOf(overview.entry()));
    }
}
