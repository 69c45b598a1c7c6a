package org.ledgerdemain.web.access;

import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MutableHttpHeaders;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import org.ledgerdemain.domain.RefusalType;

/** Refuses a write from another site's page that could ride on a cookie, and tells browsers to run nothing but our own files. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@io.micronaut.core.annotation.Order(Ordered.HIGHEST_PRECEDENCE)
final class BrowserSecurityFilter {
    private static final RefusalType OTHER_ORIGIN =
            RefusalType.of(RefusalType.Kind.FORBIDDEN, "other-origin", "Sent from another site");
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self';"
                    + " worker-src 'self'; manifest-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    @RequestFilter
    void refuseForeignWrites(HttpRequest<?> request) {
        if (request.getMethod() != HttpMethod.GET
                && request.getMethod() != HttpMethod.HEAD
                && isForeign(request.getHeaders())
                && !CorsFilter.isKeyedApiCall(request)) {
            throw OTHER_ORIGIN
                    .because(
                            "A page of another site may write only to the API, with a bearer key. Send one, or use the ledger's own pages.")
                    .raise();
        }
    }

    @ResponseFilter
    void instruct(HttpRequest<?> request, MutableHttpResponse<?> response) {
        MutableHttpHeaders headers = response.getHeaders();
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "same-origin");
        if (!request.getPath().startsWith("/assets/")) {
            headers.set(HttpHeaders.CACHE_CONTROL, "no-store");
        }
    }

    /** Browsers send {@code Sec-Fetch-Site} only over TLS or to localhost, and {@code Origin} with every write. */
    private static boolean isForeign(HttpHeaders headers) {
        String site = headers.get("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        return headers.getOrigin()
                .filter(origin ->
                        !origin.replaceFirst("^https?://", "").equalsIgnoreCase(headers.get(HttpHeaders.HOST)))
                .isPresent();
    }
}
