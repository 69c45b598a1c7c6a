package org.ledgerdemain.web.subscribers;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.sse.Event;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.projections.delivery.DeliveryTimings;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.QueryParameters;
import org.ledgerdemain.web.requests.RequestContext;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

@Controller(Api.CAMPAIGN)
@RequiresRole(AccessLevel.VIEWER)
final class StreamRoutes {
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    private final EntryStream.Source source;
    private final OpenStreams open;

    StreamRoutes(Ledger ledger, Keys keys, ChangeNotifier notifier, DeliveryTimings timings, OpenStreams open) {
        this.open = open;
        this.source = new EntryStream.Source(ledger, keys, notifier, timings.keepAlive());
    }

    @Get(value = "/stream", produces = MediaType.TEXT_EVENT_STREAM, headRoute = false)
    @Operation(
            summary =
                    "Server-sent events, each an entry with its number as id: from Last-Event-ID or after, or else from now")
    @QueryParameters("after")
    HttpResponse<Publisher<Event<String>>> stream(RequestContext request, Bearer bearer) {
        int after = placeOf(request);
        return open.admit(
                bearer, Flux.create(sink -> new EntryStream(source, request.campaign(), bearer, after, sink).start()));
    }

    /** A browser that reconnects sends the header along with the URL that it first used, so the header wins. */
    private int placeOf(RequestContext request) {
        int newest = source.ledger().campaigns().newestOnDisk(request.campaign());
        String header = requireNonNullElse(request.http().getHeaders().get(LAST_EVENT_ID), "")
                .strip();
        if (!header.matches("\\d{0,9}")) {
            throw new InvalidField(LAST_EVENT_ID, "must be the number of an entry, or 0 for all");
        }
        int after = header.isEmpty()
                ? requireNonNullElse(request.query().number("after"), newest)
                : Integer.parseInt(header);
        Check.range(header.isEmpty() ? "after" : LAST_EVENT_ID, after, 0, newest);
        return after;
    }
}
