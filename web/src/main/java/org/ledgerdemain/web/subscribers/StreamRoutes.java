package org.ledgerdemain.web.subscribers;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.sse.Event;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;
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
    private static final RefusalType TOO_MANY =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "too-many-streams", "Too many open streams");
    private static final String LAST_EVENT_ID = "Last-Event-ID";

    private final EntryStream.Source source;
    private final Map<EntryStream, Bearer> open = new ConcurrentHashMap<>();

    StreamRoutes(Ledger ledger, Keys keys, Bell bell, Pacing pacing) {
        this.source = new EntryStream.Source(ledger, keys, bell, pacing.keepAlive());
    }

    @Get(value = "/stream", produces = MediaType.TEXT_EVENT_STREAM, headRoute = false)
    @Operation(
            summary =
                    "Server-sent events, each an entry with its number as id: from Last-Event-ID or after, or else from now")
    @Takes("after")
    HttpResponse<Publisher<Event<String>>> stream(Visit visit, Bearer bearer) {
        int after = placeOf(visit);
        if (open.size() >= Limits.STREAMS || Collections.frequency(open.values(), bearer) >= Limits.STREAMS_OF_A_KEY) {
            throw TOO_MANY.because(
                            "A key may have {} streams open, and the service {}. Close one, and try again.",
                            Limits.STREAMS_OF_A_KEY,
                            Limits.STREAMS)
                    .raise();
        }
        Publisher<Event<String>> messages = Flux.create(sink -> {
            var stream = new EntryStream(source, visit.campaign(), bearer, after, sink);
            open.put(stream, bearer);
            stream.start(() -> open.remove(stream));
        });
        // Without this header nginx holds the messages back until it has a buffer's worth.
        return HttpResponse.ok(messages).header("X-Accel-Buffering", "no");
    }

    /** A browser that reconnects sends the header along with the URL that it first used, so the header wins. */
    private int placeOf(Visit visit) {
        int newest = source.ledger().streams().get(visit.campaign()).timeline().size();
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
