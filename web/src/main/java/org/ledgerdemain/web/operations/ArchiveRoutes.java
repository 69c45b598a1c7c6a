package org.ledgerdemain.web.operations;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Put;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.application.administration.CampaignService;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN)
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.OWNER)
record ArchiveRoutes(CampaignService campaigns) {
    @Put("/archive")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Archive the campaign: it can then be read and exported, and takes no command")
    void archiveCampaign(RequestContext request) {
        campaigns.setArchived(request.campaign(), true);
    }

    @Delete("/archive")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Unarchive the campaign, so that it takes commands again")
    void unarchiveCampaign(RequestContext request) {
        campaigns.setArchived(request.campaign(), false);
    }

    @Delete
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete the campaign for good, with its keys and subscribers. Only backups keep it")
    void deleteCampaign(RequestContext request) {
        campaigns.delete(request.campaign());
    }
}
