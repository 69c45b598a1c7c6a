package org.ledgerdemain.web.requests;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.server.HttpServerConfiguration;
import io.micronaut.http.server.util.HttpHostResolver;
import jakarta.inject.Singleton;

/** The address of the service for a link that is opened on another device. */
@Singleton
public record SharedAddress(HttpHostResolver hosts, HttpServerConfiguration server) {
    /** The one that the request used, unless only this machine can reach that. */
    public String of(HttpRequest<?> request) {
        String used = hosts.resolve(request);
        return Addresses.isLoopback(used)
                ? Addresses.of(
                        server.getHost().orElseThrow(),
                        request.getServerAddress().getPort())
                : used;
    }
}
