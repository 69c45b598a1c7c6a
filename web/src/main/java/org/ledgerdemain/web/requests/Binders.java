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
import org.ledgerdemain.web.access.Gate;
import org.ledgerdemain.web.access.LargeBodies;

/** Teaches Micronaut to hand routes the types of this package. */
@Factory
final class Binders {
    @Singleton
    RequestArgumentBinder<Bearer> bearer() {
        return new Binder<>(Bearer.class, (request, argument) -> Gate.bearerOf(request));
    }

    @Singleton
    RequestArgumentBinder<Visit> visit() {
        return new Binder<>(Visit.class, (request, argument) -> Visit.of(request));
    }

    @Singleton
    RequestArgumentBinder<Viewpoint> viewpoint() {
        return new Binder<>(
                Viewpoint.class, (request, argument) -> Visit.of(request).viewpoint());
    }

    @Singleton
    RequestArgumentBinder<JournalSearch> journalSearch() {
        return new Binder<>(JournalSearch.class, (request, argument) -> JournalSearch.of(Visit.of(request)));
    }

    @Singleton
    RequestArgumentBinder<Query> query() {
        return new Binder<>(Query.class, (request, argument) -> new Query(request));
    }

    @Singleton
    RequestArgumentBinder<Pager> pager(HttpHostResolver hosts) {
        return new Binder<>(
                Pager.class,
                (request, argument) ->
                        new Pager(new Query(request).paging(), hosts.resolve(request), new Query(request)));
    }

    @Singleton
    RequestArgumentBinder<Seed> seed() {
        return new Binder<>(Seed.class, (request, argument) -> Seed.of(request));
    }

    @Singleton
    RequestArgumentBinder<Conditions> conditions() {
        return new Binder<>(Conditions.class, (request, argument) -> Conditions.of(request.getHeaders()));
    }

    @Singleton
    RequestArgumentBinder<?> sent(Json json, LargeBodies largeBodies) {
        return new Binder<>(
                Sent.class,
                (request, argument) -> new Sent<>(
                        argument.getFirstTypeVariable().orElseThrow().getType(), json, largeBodies, (ServerHttpRequest<
                                        ?>)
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
