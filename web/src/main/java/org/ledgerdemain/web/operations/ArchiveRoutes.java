package org.ledgerdemain.web.operations;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Put;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN)
@Consumes(MediaType.ALL)
@Needs(Clearance.OWNER)
final class ArchiveRoutes {
    private final Archive archive;

    ArchiveRoutes(Archive archive) {
        this.archive = archive;
    }

    @Put("/archive")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Archive the campaign: it can then be read and exported, and takes no command")
    void archiveCampaign(Visit visit) {
        archive.setArchived(visit.campaign(), true);
    }

    @Delete("/archive")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Unarchive the campaign, so that it takes commands again")
    void unarchiveCampaign(Visit visit) {
        archive.setArchived(visit.campaign(), false);
    }

    @Delete
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete the campaign for good, with its keys and subscribers. Only backups keep it")
    void deleteCampaign(Visit visit) {
        archive.delete(visit.campaign());
    }
}
