package org.ledgerdemain.web.access;

import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import java.util.HashMap;
import java.util.Map;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;

/**
 * Limits the requests that are under way at once, since each holds a thread. A request stops counting before the head
 * of its reply is sent, so a client that waits for each reply is never refused, and an open stream does not count.
 */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class ConcurrencyLimiter {
    private static final RefusalType TOO_MANY =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "too-many-requests", "Too many requests at once");
    private static final String SENDER = ConcurrencyLimiter.class.getName();
    private static final String RETRY_SECONDS = "1";

    private final Map<Object, Integer> underWay = new HashMap<>();
    private int withKeys;

    void enter(HttpRequest<?> request, Bearer bearer) {
        count(bearer);
        request.setAttribute(SENDER, bearer);
    }

    /** Strangers take nothing from the service's total, so they cannot crowd out the table. */
    void enterWithNoKey(HttpRequest<?> request) {
        Object address = request.getRemoteAddress().getAddress();
        count(address);
        request.setAttribute(SENDER, address);
    }

    /** Micronaut makes a reply for every request, even if its route failed or its client has gone. */
    @ResponseFilter
    void leave(HttpRequest<?> request, MutableHttpResponse<?> response) {
        request.removeAttribute(SENDER, Object.class).ifPresent(this::discount);
        if (response.code() == HttpStatus.TOO_MANY_REQUESTS.getCode()) {
            response.getHeaders().set(HttpHeaders.RETRY_AFTER, RETRY_SECONDS);
        }
    }

    private synchronized void count(Object sender) {
        if (underWay.getOrDefault(sender, 0) >= Limits.REQUESTS_OF_A_KEY) {
            throw TOO_MANY.because(
                            "One {} may have {} requests under way at once. Wait for a reply, and send this again.",
                            sender instanceof Bearer ? "key" : "address with no key",
                            Limits.REQUESTS_OF_A_KEY)
                    .raise();
        }
        if (sender instanceof Bearer) {
            if (withKeys >= Limits.REQUESTS) {
                throw TOO_MANY.because(
                                "The service is at work on {} requests, and takes no more at once. Send this again in a second.",
                                Limits.REQUESTS)
                        .raise();
            }
            withKeys++;
        }
        underWay.merge(sender, 1, Integer::sum);
    }

    private synchronized void discount(Object sender) {
        underWay.computeIfPresent(sender, (same, count) -> count == 1 ? null : count - 1);
        if (sender instanceof Bearer) {
            withKeys--;
        }
    }
}
