package org.ledgerdemain.web.requests;

import io.micronaut.context.BeanProvider;
import io.micronaut.context.annotation.Replaces;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.server.HttpServerConfiguration;
import io.micronaut.http.server.util.DefaultHttpHostResolver;
import io.micronaut.http.server.util.ProxyHeaderParser;
import io.micronaut.runtime.server.EmbeddedServer;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.InvalidField;

/**
 * The address that the browser used. Micronaut's own reader heeds a forwarded protocol only if a forwarded host comes
 * with it, and fails on some headers, which are refused here.
 */
@Singleton
@Replaces(DefaultHttpHostResolver.class)
final class ForwardedHostResolver extends DefaultHttpHostResolver {

    ForwardedHostResolver(HttpServerConfiguration configuration, BeanProvider<EmbeddedServer> server) {
        super(configuration, server);
    }

    @Override
    public String resolve(@Nullable HttpRequest request) {
        try {
            String address = super.resolve(request);
            String forwarded = request == null ? null : new ProxyHeaderParser(request).getScheme();
            return forwarded == null ? address : schemeOf(forwarded) + address.substring(address.lastIndexOf("://"));
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            throw new InvalidField(
                    "The Host, Forwarded or X-Forwarded header", "must give a host, and any port as a number");
        }
    }

    /** Each proxy of a chain may add its own, and the first is the browser's. */
    private static String schemeOf(String forwarded) {
        return forwarded.matches("(?i)https\\s*(,.*)?") ? "https" : "http";
    }
}
