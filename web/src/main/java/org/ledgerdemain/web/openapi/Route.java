package org.ledgerdemain.web.openapi;

import com.fasterxml.classmate.TypeResolver;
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
import org.ledgerdemain.projections.belongings.SystemBelongings;
import org.ledgerdemain.projections.story.Wording;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.BelongingRoutes;
import org.ledgerdemain.web.api.QueryParameters;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.RequestBody;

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

    String id() {
        return belongings()
                .map(list -> isOfACaster()
                        ? "caster" + Wording.spaced(list.kind().name())
                        : list.kind().name())
                .orElse(method().getName());
    }

    String summary() {
        return belongings()
                .map(list -> list.kind().title()
                        + (isOfACaster() ? " that a caster owns or holds" : " in the whole campaign"))
                .or(() -> Optional.ofNullable(method().getAnnotation(Operation.class))
                        .map(Operation::summary))
                .orElse("");
    }

    AccessLevel needs() {
        return info.getAnnotationMetadata()
                .enumValue(RequiresRole.class, AccessLevel.class)
                .orElse(AccessLevel.OWNER);
    }

    HttpStatus status() {
        return info.getAnnotationMetadata()
                .enumValue(Status.class, HttpStatus.class)
                .orElse(HttpStatus.OK);
    }

    List<String> takes() {
        return List.of(info.getAnnotationMetadata().stringValues(QueryParameters.class));
    }

    /** What the request's body holds, if the route reads one. */
    Optional<Type> body() {
        return Arrays.stream(method().getGenericParameterTypes())
                .flatMap(type -> inside(RequestBody.class, type).stream())
                .findFirst();
    }

    Type reply() {
        Type returned = method().getGenericReturnType();
        return belongings()
                .<Type>map(list -> new TypeResolver()
                        .resolve(Pager.Listing.class, list.kind().type()))
                .or(() -> inside(HttpResponse.class, returned))
                .orElse(returned);
    }

    String replyMediaType() {
        return info.getProduces().stream().map(MediaType::getName).findFirst().orElse(MediaType.APPLICATION_JSON);
    }

    private Optional<SystemBelongings<?>> belongings() {
        return info.getDeclaringType() == BelongingRoutes.class
                ? Optional.of(BelongingRoutes.listAt(path()))
                : Optional.empty();
    }

    private boolean isOfACaster() {
        return path().contains("/casters/");
    }

    private static Optional<Type> inside(Class<?> wrapper, Type type) {
        return type instanceof ParameterizedType generic && wrapper.isAssignableFrom((Class<?>) generic.getRawType())
                ? Optional.of(generic.getActualTypeArguments()[0])
                : Optional.empty();
    }
}
