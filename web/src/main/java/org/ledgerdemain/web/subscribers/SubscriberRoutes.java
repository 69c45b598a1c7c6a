package org.ledgerdemain.web.subscribers;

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
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.projections.delivery.SubscriberView;
import org.ledgerdemain.projections.delivery.Subscribers;
import org.ledgerdemain.projections.delivery.discord.NewDiscord;
import org.ledgerdemain.projections.delivery.webhooks.NewWebhook;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.requests.IdempotencySeed;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;
import org.ledgerdemain.web.requests.SharedAddress;

@Controller(Api.CAMPAIGN)
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.GM)
record SubscriberRoutes(Subscribers subscribers, SharedAddress address) {
    record NewReactionMode(ReactionMode mode) {}
    /** The entry that is to be sent next. */
    record ReplayFrom(int entry) {}

    @Post("/webhooks")
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Add a webhook, whose secret is shown this once")
    Subscribers.AddedWebhook addWebhook(RequestContext request, IdempotencySeed seed, RequestBody<NewWebhook> body) {
        return subscribers.addWebhook(request.campaign(), body.read(), seed.value(), pagesOf(request));
    }

    @Post("/discord")
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Tell the players' story in a Discord channel")
    SubscriberView addDiscord(RequestContext request, IdempotencySeed seed, RequestBody<NewDiscord> body) {
        return subscribers.addDiscord(request.campaign(), body.read(), seed.value(), pagesOf(request));
    }

    @Get("/subscribers")
    @Operation(summary = "The webhooks, Discord channels and Java subscribers, each with its lag and last error")
    Pager.Listing<SubscriberView> subscribers(RequestContext request, Pager pager) {
        return pager.list(subscribers.list(request.campaign()));
    }

    @Get("/subscribers/{id}")
    @Operation(summary = "One subscriber")
    SubscriberView subscriber(RequestContext request, @PathVariable String id) {
        return subscribers.get(request.campaign(), id);
    }

    @Post("/subscribers/{id}/pause")
    @Operation(summary = "Stop sending to a subscriber, and keep its place")
    SubscriberView pauseSubscriber(RequestContext request, @PathVariable String id) {
        return subscribers.pause(request.campaign(), id);
    }

    @Post("/subscribers/{id}/resume")
    @Operation(summary = "Go on at once from where a subscriber stopped")
    SubscriberView resumeSubscriber(RequestContext request, @PathVariable String id) {
        return subscribers.resume(request.campaign(), id);
    }

    @Post("/subscribers/{id}/mode")
    @Operation(summary = "Say whether a reactor is off, proposes its commands or records them")
    SubscriberView setSubscriberMode(
            RequestContext request, @PathVariable String id, RequestBody<NewReactionMode> body) {
        return subscribers.setMode(request.campaign(), id, body.read().mode());
    }

    @Post("/subscribers/{id}/replay")
    @Operation(summary = "Send a subscriber everything from an entry on")
    SubscriberView replayToSubscriber(RequestContext request, @PathVariable String id, RequestBody<ReplayFrom> body) {
        return subscribers.replay(request.campaign(), id, body.read().entry());
    }

    @Post("/subscribers/{id}/test")
    @Operation(summary = "Send a subscriber a test, and say whether it arrived")
    Subscribers.Tested testSubscriber(RequestContext request, @PathVariable String id) {
        return subscribers.test(request.campaign(), id);
    }

    @Delete("/subscribers/{id}")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a subscriber, with its place and its secret")
    void removeSubscriber(RequestContext request, @PathVariable String id) {
        subscribers.remove(request.campaign(), id);
    }

    private String pagesOf(RequestContext request) {
        return address.of(request.http()) + Frame.pathOf(request.campaign());
    }
}
