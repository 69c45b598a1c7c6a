package org.ledgerdemain.web.access;

import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.server.annotation.PreMatching;
import java.time.Duration;
import java.util.Optional;

/**
 * Lets a page of any origin use the API with a bearer key. No reply allows credentials, so a cookie gives such a page
 * nothing. Micronaut's own CORS settings hold for every path, and would open the pages too.
 */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class CorsFilter {
    private static final String API = "/api/v1/";
    private static final String ANY_ORIGIN = "*";
    private static final Duration PREFLIGHT_KEPT = Duration.ofHours(2);

    /** A browser never adds a bearer key by itself, and {@link AuthFilter} reads no cookie beside one. */
    static boolean isKeyedApiCall(HttpRequest<?> request) {
        return request.getPath().startsWith(API)
                && AuthFilter.keyInHeader(request).isPresent();
    }

    @PreMatching
    @RequestFilter
    Optional<HttpResponse<?>> answerPreflight(HttpRequest<?> request) {
        if (request.getMethod() != HttpMethod.OPTIONS
                || !request.getHeaders().contains(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD)
                || !request.getPath().startsWith(API)) {
            return Optional.empty();
        }
        return Optional.of(HttpResponse.noContent()
                .header(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, ANY_ORIGIN)
                .header(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, PUT, DELETE")
                // The wildcard does not cover Authorization, and older browsers do not know it.
                .header(
                        HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS,
                        "Authorization, Content-Type, Idempotency-Key, If-Match, Last-Event-ID, *")
                .header(HttpHeaders.ACCESS_CONTROL_MAX_AGE, String.valueOf(PREFLIGHT_KEPT.toSeconds())));
    }

    @ResponseFilter
    void share(HttpRequest<?> request, MutableHttpResponse<?> response) {
        if (isKeyedApiCall(request) && request.getHeaders().contains(HttpHeaders.ORIGIN)) {
            response.header(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, ANY_ORIGIN)
                    .header(
                            HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS,
                            "Allow, Content-Disposition, ETag, Ledgerdemain, Location, Retry-After");
        }
    }
}
