package org.ledgerdemain.web.operations;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.application.store.Backups;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;

@Controller("/api/v1/backups")
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.OWNER)
record BackupRoutes(Backups backups) {
    @Post
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Back up the live store now, into the data folder")
    Backups.Backup takeBackup() {
        return backups.take();
    }

    @Get
    @Operation(summary = "The backups that are kept, oldest first")
    Pager.Listing<Backups.Backup> backups(Pager pager) {
        return pager.list(backups.all());
    }
}
