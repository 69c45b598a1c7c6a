package org.ledgerdemain.projections.query;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CompletionException;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolver;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.responsetypes.ResponseType;
import org.axonframework.queryhandling.GenericQueryMessage;
import org.axonframework.queryhandling.QueryBus;
import org.axonframework.queryhandling.QueryResponseMessage;
import org.axonframework.queryhandling.SimpleQueryBus;
import org.axonframework.queryhandling.annotation.AnnotationQueryHandlerAdapter;

/** Axon's query bus, with every handler on it. Handlers keep no state, so one bus serves the whole process. */
final class QueryDispatcher {
    private static final String CONTEXT = "context";
    private static final QueryBus BUS = SimpleQueryBus.builder().build();

    static {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Query.class),
                (method, declared, index) ->
                        declared[index].getType() == QueryContext.class ? new ContextResolver() : null);
        ServiceLoader.load(QueryHandlers.class, Query.class.getClassLoader())
                .forEach(handlers -> new AnnotationQueryHandlerAdapter<>(handlers, parameters).subscribe(BUS));
    }

    private QueryDispatcher() {}

    static <T> T ask(Query<T> query, QueryContext context) {
        QueryResponseMessage<T> reply = BUS.query(new GenericQueryMessage<>(query, new DeclaredResponse<T>())
                        .withMetaData(Map.of(CONTEXT, context)))
                .join();
        if (!reply.isExceptional()) {
            return reply.getPayload();
        }
        throw reply.exceptionResult() instanceof RuntimeException failure
                ? failure
                : new CompletionException(reply.exceptionResult());
    }

    private static final class ContextResolver implements ParameterResolver<Object> {
        @Override
        public Object resolveParameterValue(Message<?> message) {
            return requireNonNull(message.getMetaData().get(CONTEXT));
        }

        @Override
        public boolean matches(Message<?> message) {
            return true;
        }
    }

    /** A query has one handler, whose type a test holds to the query's own. Axon's response types cannot name a generic one. */
    private static final class DeclaredResponse<T> implements ResponseType<T> {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean matches(Type handlersType) {
            return true;
        }

        @Override
        public Class<T> responseMessagePayloadType() {
            return (Class<T>) Object.class;
        }

        @Override
        public Class<?> getExpectedResponseType() {
            return Object.class;
        }
    }
}
