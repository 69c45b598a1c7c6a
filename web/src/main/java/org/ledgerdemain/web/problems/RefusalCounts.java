package org.ledgerdemain.web.problems;

import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Counts the requests that were answered with a problem, by its code. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@io.micronaut.core.annotation.Order(Ordered.HIGHEST_PRECEDENCE)
public final class RefusalCounts {
    private static final String CODE = RefusalCounts.class.getName();

    private final Map<String, LongAdder> counts = new ConcurrentHashMap<>();

    public static void note(HttpRequest<?> request, Problem problem) {
        request.setAttribute(CODE, problem.code());
    }

    public Map<String, LongAdder> byCode() {
        return Map.copyOf(counts);
    }

    @ResponseFilter
    void count(HttpRequest<?> request) {
        request.getAttribute(CODE, String.class)
                .ifPresent(code ->
                        counts.computeIfAbsent(code, first -> new LongAdder()).increment());
    }
}
