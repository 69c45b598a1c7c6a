package org.ledgerdemain.web.api;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.keys.NewKey;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Seed;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN + "/keys")
@Consumes(MediaType.ALL)
@Needs(Clearance.GM)
final class KeyRoutes {
    private final Keys keys;
    private final Ledger ledger;
    private final Bell bell;

    KeyRoutes(Keys keys, Ledger ledger, Bell bell) {
        this.keys = keys;
        this.ledger = ledger;
        this.bell = bell;
    }

    @Post
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Make a key, which is shown this once")
    Keys.Issued issueKey(Visit visit, Seed seed, Sent<NewKey> body) {
        return keys.issue(visit.campaign(), body.read(), seed.value());
    }

    @Get
    @Operation(summary = "Who holds a key")
    Pager.Listing<Author> keyHolders(Visit visit, Pager pager) {
        return pager.list(keys.of(ledger.streams().get(visit.campaign()).id()));
    }

    @Delete("/{id}")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke a key")
    void revokeKey(Visit visit, @PathVariable String id) {
        keys.revoke(visit.campaign(), id);
        bell.ring(visit.campaign());
    }
}
