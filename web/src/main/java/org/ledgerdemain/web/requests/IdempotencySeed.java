package org.ledgerdemain.web.requests;

import io.micronaut.http.HttpRequest;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.web.access.AuthFilter;

/** What a new key or subscriber is made from. A request that repeats an {@code Idempotency-Key} has the same, and so makes no second one. */
public record IdempotencySeed(String value) {
    /** The sender's own key is part of it, since an idempotency key may be easy to guess. */
    static IdempotencySeed of(HttpRequest<?> request) {
        String key = request.getHeaders().get("Idempotency-Key");
        return new IdempotencySeed(
                key == null ? Hashes.newSalt() : Idempotency.checked(key) + " " + AuthFilter.keyOf(request));
    }
}
