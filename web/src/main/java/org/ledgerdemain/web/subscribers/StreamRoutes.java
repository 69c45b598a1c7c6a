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
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.projections.delivery.Pacing;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.Takes;
import org.ledgerdemain.web.requests.Visit;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

@Controller(Api.CAMPAIGN)
@Needs(Clearance.VIEWER)
final class StreamRoutes {
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    private final EntryStream.Source source;
    private final OpenStreams open;

    StreamRoutes(Ledger ledger, Keys keys, Bell bell, Pacing pacing, OpenStreams open) {
        this.open = open;
        this.source = new EntryStream.Source(ledger, keys, bell, pacing.keepAlive());
    }

    @Get(value = "/stream", produces = MediaType.TEXT_EVENT_STREAM, headRoute = false)
    @Operation(
            summary =
                    "Server-sent events, each an entry with its number as id: from Last-Event-ID or after, or else from now")
    @Takes("after")
    HttpResponse<Publisher<Event<String>>> stream(Visit visit, Bearer bearer) {
        int after = placeOf(visit);
        return open.admit(
                bearer, Flux.create(sink -> new EntryStream(source, visit.campaign(), bearer, after, sink).start()));
    }

    /** A browser that reconnects sends the header along with the URL that it first used, so the header wins. */
    private int placeOf(Visit visit) {
        int newest = source.ledger().campaigns().newestOnDisk(visit.campaign());
        String header = requireNonNullElse(visit.query().request().getHeaders().get(LAST_EVENT_ID), "")
                .strip();
        if (!header.matches("\\d{0,9}")) {
            throw new InvalidField(LAST_EVENT_ID, "must be the number of an entry, or 0 for all");
        }
        int after =
                header.isEmpty() ? requireNonNullElse(visit.query().number("after"), newest) : Integer.parseInt(header);
        Check.range(header.isEmpty() ? "after" : LAST_EVENT_ID, after, 0, newest);
        return after;
    }
}
