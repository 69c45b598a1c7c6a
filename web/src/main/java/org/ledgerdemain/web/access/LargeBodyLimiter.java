package org.ledgerdemain.web.access;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import java.util.concurrent.Semaphore;
import org.ledgerdemain.domain.Limits;

/** Has requests with large bodies take turns, since a body that is parsed can fill a hundred times its size. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
public final class LargeBodyLimiter {
    private static final String HAS_TURN = LargeBodyLimiter.class.getName();

    private final Semaphore turn = new Semaphore(1, true);

    /** For a body that has come whole, so that a slow sender holds up nobody. The turn lasts until the reply begins. */
    public void awaitTurn(HttpRequest<?> request, byte[] body) {
        if (body.length > Limits.SMALL_BODY_BYTES) {
            turn.acquireUninterruptibly();
            request.setAttribute(HAS_TURN, true);
        }
    }

    @ResponseFilter
    void endTurn(HttpRequest<?> request) {
        request.removeAttribute(HAS_TURN, Boolean.class).ifPresent(had -> turn.release());
    }
}
