package org.ledgerdemain.web.subscribers;

import io.micronaut.http.HttpResponse;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** Holds the streams of the API and those of open pages to one limit. */
@Singleton
public final class OpenStreams {
    private static final RefusalType TOO_MANY =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "too-many-streams", "Too many open streams");

    private final Map<Object, Bearer> open = new ConcurrentHashMap<>();

    /** The stream counts from when it is read until it ends. */
    public <T> HttpResponse<Publisher<T>> admit(Bearer bearer, Flux<T> stream) {
        if (open.size() >= Limits.STREAMS || Collections.frequency(open.values(), bearer) >= Limits.STREAMS_OF_A_KEY) {
            throw TOO_MANY.because(
                            "A key may have {} streams open, and the service {}. Close one, and try again.",
                            Limits.STREAMS_OF_A_KEY,
                            Limits.STREAMS)
                    .raise();
        }
        Publisher<T> counted = stream.doFirst(() -> open.put(stream, bearer)).doFinally(end -> open.remove(stream));
        // Without this header nginx holds the messages back until it has a buffer's worth.
        return HttpResponse.ok(counted).header("X-Accel-Buffering", "no");
    }
}
