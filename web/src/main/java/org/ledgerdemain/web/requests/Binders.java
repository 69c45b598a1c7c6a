package org.ledgerdemain.web.requests;

import io.micronaut.context.annotation.Factory;
import io.micronaut.core.convert.ArgumentConversionContext;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.bind.binders.RequestArgumentBinder;
import io.micronaut.http.bind.binders.TypedRequestArgumentBinder;
import io.micronaut.http.server.util.HttpHostResolver;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.BiFunction;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.web.access.AuthFilter;
import org.ledgerdemain.web.access.LargeBodyLimiter;

/** Teaches Micronaut to hand routes the types of this package. */
@Factory
final class Binders {
    @Singleton
    RequestArgumentBinder<Bearer> bearer() {
        return new Binder<>(Bearer.class, (request, argument) -> AuthFilter.bearerOf(request));
    }

    @Singleton
    RequestArgumentBinder<RequestContext> request() {
        return new Binder<>(RequestContext.class, (request, argument) -> RequestContext.of(request));
    }

    @Singleton
    RequestArgumentBinder<Viewpoint> viewpoint() {
        return new Binder<>(
                Viewpoint.class,
                (request, argument) -> RequestContext.of(request).viewpoint());
    }

    @Singleton
    RequestArgumentBinder<JournalSearch> journalSearch() {
        return new Binder<>(JournalSearch.class, (request, argument) -> JournalSearch.of(RequestContext.of(request)));
    }

    @Singleton
    RequestArgumentBinder<QueryString> query() {
        return new Binder<>(QueryString.class, (request, argument) -> new QueryString(request));
    }

    @Singleton
    RequestArgumentBinder<Pager> pager(HttpHostResolver hosts) {
        return new Binder<>(
                Pager.class,
                (request, argument) ->
                        new Pager(new QueryString(request).paging(), hosts.resolve(request), new QueryString(request)));
    }

    @Singleton
    RequestArgumentBinder<IdempotencySeed> seed() {
        return new Binder<>(IdempotencySeed.class, (request, argument) -> IdempotencySeed.of(request));
    }

    @Singleton
    RequestArgumentBinder<Preconditions> preconditions() {
        return new Binder<>(Preconditions.class, (request, argument) -> Preconditions.of(request.getHeaders()));
    }

    @Singleton
    RequestArgumentBinder<?> sent(Json json, LargeBodyLimiter limiter) {
        return new Binder<>(
                RequestBody.class,
                (request, argument) -> new RequestBody<>(
                        argument.getFirstTypeVariable().orElseThrow().getType(), json, limiter, (ServerHttpRequest<?>)
                                request));
    }

    private record Binder<T>(Class<T> type, BiFunction<HttpRequest<?>, Argument<T>, T> read)
            implements TypedRequestArgumentBinder<T> {
        @Override
        public Argument<T> argumentType() {
            return Argument.of(type);
        }

        @Override
        public BindingResult<T> bind(ArgumentConversionContext<T> context, HttpRequest<?> request) {
            T value = read.apply(request, context.getArgument());
            return () -> Optional.of(value);
        }
    }
}
