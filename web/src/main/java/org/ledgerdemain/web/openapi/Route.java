package org.ledgerdemain.web.openapi;

import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Status;
import io.micronaut.web.router.Router;
import io.micronaut.web.router.UriRouteInfo;
import io.swagger.v3.oas.annotations.Operation;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Takes;
import org.ledgerdemain.web.requests.Sent;

/** What the code says of one route of the API. */
record Route(UriRouteInfo<?, ?> info) {
    static List<Route> all(Router router) {
        return router.uriRoutes()
                .distinct()
                .map(Route::new)
                .filter(route -> route.info.getHttpMethod() != HttpMethod.HEAD
                        && route.path().matches("/api/v1/.*|/health"))
                .sorted(Comparator.comparing(Route::path).thenComparing(Route::verb))
                .toList();
    }

    String path() {
        return info.getUriMatchTemplate().toPathString().replaceAll("\\{(\\w+)[^}]*}", "{$1}");
    }

    String verb() {
        return info.getHttpMethodName().toLowerCase(Locale.ROOT);
    }

    Method method() {
        return info.getTargetMethod().getTargetMethod();
    }

    /** {@code CasterRoutes} is listed under Caster. */
    String tag() {
        return info.getDeclaringType().getSimpleName().replaceFirst("Routes$", "");
    }

    String summary() {
        return Optional.ofNullable(method().getAnnotation(Operation.class))
                .map(Operation::summary)
                .orElse("");
    }

    Clearance needs() {
        return info.getAnnotationMetadata()
                .enumValue(Needs.class, Clearance.class)
                .orElse(Clearance.OWNER);
    }

    HttpStatus status() {
        return info.getAnnotationMetadata()
                .enumValue(Status.class, HttpStatus.class)
                .orElse(HttpStatus.OK);
    }

    List<String> takes() {
        return List.of(info.getAnnotationMetadata().stringValues(Takes.class));
    }

    /** What the request's body holds, if the route reads one. */
    Optional<Type> body() {
        return Arrays.stream(method().getGenericParameterTypes())
                .flatMap(type -> inside(Sent.class, type).stream())
                .findFirst();
    }

    Type reply() {
        Type returned = method().getGenericReturnType();
        return inside(HttpResponse.class, returned).orElse(returned);
    }

    String replyMediaType() {
        return info.getProduces().stream().map(MediaType::getName).findFirst().orElse(MediaType.APPLICATION_JSON);
    }

    private static Optional<Type> inside(Class<?> wrapper, Type type) {
        return type instanceof ParameterizedType generic && wrapper.isAssignableFrom((Class<?>) generic.getRawType())
                ? Optional.of(generic.getActualTypeArguments()[0])
                : Optional.empty();
    }
}
