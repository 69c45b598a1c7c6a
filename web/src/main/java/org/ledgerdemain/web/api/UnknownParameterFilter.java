package org.ledgerdemain.web.api;

import io.micronaut.core.annotation.AnnotationMetadata;
import io.micronaut.core.annotation.AnnotationMetadataProvider;
import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.RouteMatch;
import java.util.Optional;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.QueryString;

/** A write refuses a query parameter that it does not read: to pass over a {@code dryRun} would do for real what was meant as a trial. */
@ServerFilter(
        value = "/api/**",
        methods = {HttpMethod.POST, HttpMethod.PUT, HttpMethod.DELETE})
@Order(Ordered.LOWEST_PRECEDENCE)
final class UnknownParameterFilter {
    @RequestFilter
    void refuse(HttpRequest<?> request) {
        RouteAttributes.getRouteMatch(request)
                .map(RouteMatch::getRouteInfo)
                .map(AnnotationMetadataProvider::getAnnotationMetadata)
                .filter(route -> writes(route) && !route.isTrue(QueryParameters.class, "others"))
                .ifPresent(route -> new QueryString(request).only(route.stringValues(QueryParameters.class)));
    }

    /** What a viewer may send, such as a request for a quote, is a read. */
    private static boolean writes(AnnotationMetadata route) {
        return !route.enumValue(RequiresRole.class, AccessLevel.class).equals(Optional.of(AccessLevel.VIEWER));
    }
}
