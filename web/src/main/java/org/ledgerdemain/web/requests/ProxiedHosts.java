package org.ledgerdemain.web.requests;

import io.micronaut.context.BeanProvider;
import io.micronaut.context.annotation.Replaces;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.server.HttpServerConfiguration;
import io.micronaut.http.server.util.DefaultHttpHostResolver;
import io.micronaut.runtime.server.EmbeddedServer;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.InvalidField;

/** Refuses a proxy's header that Micronaut's own reader would fail on. */
@Singleton
@Replaces(DefaultHttpHostResolver.class)
final class ProxiedHosts extends DefaultHttpHostResolver {

    ProxiedHosts(HttpServerConfiguration configuration, BeanProvider<EmbeddedServer> server) {
        super(configuration, server);
    }

    @Override
    public String resolve(@Nullable HttpRequest request) {
        try {
            return super.resolve(request);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            throw new InvalidField(
                    "The Host, Forwarded or X-Forwarded header", "must give a host, and any port as a number");
        }
    }
}
