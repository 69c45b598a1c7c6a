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
import org.ledgerdemain.application.administration.NewCampaign;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.campaign.Overview;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Preconditions;
import org.ledgerdemain.web.requests.RequestBody;

@Controller(Api.CAMPAIGNS)
@Consumes(MediaType.ALL)
record CampaignRoutes(Ledger ledger, ReadModels views, RulebookFiles rulebooks) {
    /** Entry 1, and the id of its campaign. */
    record Started(CampaignId campaign, @JsonUnwrapped EntryView entry) {}

    @Post
    @RequiresRole(AccessLevel.OWNER)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Start a campaign")
    HttpResponse<Started> startCampaign(Bearer bearer, Preconditions preconditions, RequestBody<NewCampaign> body) {

        JsonNode sent = body.tree();
        NewCampaign request = body.read(sent);
        Recorded first = ledger.start(
                request.campaign(),
                bearer.author(),
                request.command(ledger.games(), rulebooks),
                Idempotency.of(preconditions.idempotencyKey(), sent));
        CampaignId id = first.stream().id();
        return HttpResponse.created(new Started(id, EntryView.of(first)), URI.create(Api.pathOf(id)))
                .header(HttpHeaders.ETAG, Api.tagOf(1));
    }

    @Get
    @RequiresRole(AccessLevel.VIEWER)
    @Operation(summary = "The campaigns that the key opens")
    Pager.Listing<CampaignCard> campaigns(Bearer bearer, Pager pager) {
        return pager.list(CampaignCard.openedBy(bearer, ledger), line -> CampaignCard.of(line, views));
    }

    @Get("/{campaign}")
    @RequiresRole(AccessLevel.VIEWER)
    @Operation(summary = "The clock, the open game session and the fight; the ETag is the newest entry")
    HttpResponse<Overview> campaign(Viewpoint viewpoint) {
        Overview overview = views.ask(viewpoint, new GetOverview());
        return HttpResponse.ok(overview).header(HttpHeaders.ETAG, Api.tagOf(overview.entry()));
    }
}
