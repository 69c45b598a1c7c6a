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
import org.ledgerdemain.projections.delivery.SubscriberView;
import org.ledgerdemain.projections.delivery.Subscribers;
import org.ledgerdemain.projections.delivery.discord.NewDiscord;
import org.ledgerdemain.projections.delivery.webhooks.NewWebhook;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Seed;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN)
@Consumes(MediaType.ALL)
@Needs(Clearance.GM)
final class SubscriberRoutes {
    /** The entry that is to be sent next. */
    record ReplayFrom(int entry) {}

    private final Subscribers subscribers;

    SubscriberRoutes(Subscribers subscribers) {
        this.subscribers = subscribers;
    }

    @Post("/webhooks")
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Add a webhook, whose secret is shown this once")
    Subscribers.AddedWebhook addWebhook(Visit visit, Seed seed, Sent<NewWebhook> body) {
        return subscribers.addWebhook(visit.campaign(), body.read(), seed.value());
    }

    @Post("/discord")
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Tell the players' story in a Discord channel")
    SubscriberView addDiscord(Visit visit, Seed seed, Sent<NewDiscord> body) {
        return subscribers.addDiscord(visit.campaign(), body.read(), seed.value());
    }

    @Get("/subscribers")
    @Operation(summary = "The webhooks, Discord channels and Java subscribers, each with its lag and last error")
    Pager.Listing<SubscriberView> subscribers(Visit visit, Pager pager) {
        return pager.list(subscribers.list(visit.campaign()));
    }

    @Get("/subscribers/{id}")
    @Operation(summary = "One subscriber")
    SubscriberView subscriber(Visit visit, @PathVariable String id) {
        return subscribers.get(visit.campaign(), id);
    }

    @Post("/subscribers/{id}/pause")
    @Operation(summary = "Stop sending to a subscriber, and keep its place")
    SubscriberView pauseSubscriber(Visit visit, @PathVariable String id) {
        return subscribers.pause(visit.campaign(), id);
    }

    @Post("/subscribers/{id}/resume")
    @Operation(summary = "Go on at once from where a subscriber stopped")
    SubscriberView resumeSubscriber(Visit visit, @PathVariable String id) {
        return subscribers.resume(visit.campaign(), id);
    }

    @Post("/subscribers/{id}/replay")
    @Operation(summary = "Send a subscriber everything from an entry on")
    SubscriberView replayToSubscriber(Visit visit, @PathVariable String id, Sent<ReplayFrom> body) {
        return subscribers.replay(visit.campaign(), id, body.read().entry());
    }

    @Post("/subscribers/{id}/test")
    @Operation(summary = "Send a subscriber a test, and say whether it arrived")
    Subscribers.Tested testSubscriber(Visit visit, @PathVariable String id) {
        return subscribers.test(visit.campaign(), id);
    }

    @Delete("/subscribers/{id}")
    @Status(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a subscriber, with its place and its secret")
    void removeSubscriber(Visit visit, @PathVariable String id) {
        subscribers.remove(visit.campaign(), id);
    }
}
