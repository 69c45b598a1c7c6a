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
import org.ledgerdemain.application.administration.CampaignService;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.keys.NewKey;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.IdempotencySeed;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN + "/keys")
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.GM)
record KeyRoutes(Keys keys, Ledger ledger, CampaignService campaigns) {
    @Post
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Make a key, which is shown this once")
    Keys.Issued issueKey(RequestContext request, IdempotencySeed seed, RequestBody<NewKey> body) {
        return keys.issue(request.campaign(), body.read(), seed.value());
    }

    @Get
    @Operation(summary = "Who holds a key")
    Pager.Listing<Author> keyHolders(RequestContext request, Pager pager) {
        return pager.list(keys.of(ledger.streams().get(request.campaign()).id()));
    }

    @Delete("/{id}")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke a key")
    void revokeKey(RequestContext request, @PathVariable String id) {
        campaigns.revokeKey(request.campaign(), id);
    }
}
