package org.ledgerdemain.web.pages.table;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.sse.Event;
import java.time.Duration;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.requests.RequestContext;
import org.ledgerdemain.web.subscribers.OpenStreams;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** Tells an open page that something has changed, and nothing of what. The page then asks for itself again, with its key. */
@Controller(Frame.PATH)
final class LiveRoute {
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);
    /** The browser then connects anew, and so shows its key again. */
    private static final Duration LONGEST = Duration.ofMinutes(4);

    private final Ledger ledger;
    private final ChangeNotifier notifier;

    private final OpenStreams open;

    LiveRoute(Ledger ledger, ChangeNotifier notifier, OpenStreams open) {
        this.open = open;
        this.ledger = ledger;
        this.notifier = notifier;
    }

    @Get(value = "/live", produces = MediaType.TEXT_EVENT_STREAM, headRoute = false)
    @RequiresRole(AccessLevel.VIEWER)
    HttpResponse<Publisher<Event<String>>> live(RequestContext request, Bearer bearer) {
        ledger.campaigns().get(request.campaign());
        Flux<String> changes = Flux.create(
                sink -> {
                    sink.onDispose(notifier.listen(request.campaign(), () -> sink.next("changed"))::run);
                    // Whatever happened before the page was listening is caught up with.
                    sink.next("changed");
                },
                FluxSink.OverflowStrategy.LATEST);
        return open.admit(
                bearer,
                changes.mergeWith(Flux.interval(KEEP_ALIVE).onBackpressureDrop().map(tick -> "alive"))
                        .take(LONGEST)
                        .map(Event::of));
    }
}
