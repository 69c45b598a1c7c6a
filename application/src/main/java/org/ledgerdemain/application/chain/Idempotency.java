package org.ledgerdemain.application.chain;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;

/**
 * What makes a retry safe.
 *
 * @param key the client's, which belongs to one campaign and author
 * @param request the hash of what was asked, by which a retry is told from a reused key
 */
public record Idempotency(String key, String request) {
    public Idempotency {
        if (key.isBlank() || key.length() > Limits.IDEMPOTENCY_KEY_LENGTH) {
            throw new InvalidField(
                    "Idempotency-Key", "must have 1 to " + Limits.IDEMPOTENCY_KEY_LENGTH + " characters");
        }
    }

    public static @Nullable Idempotency of(@Nullable String key, JsonNode request) {
        return key == null ? null : new Idempotency(key, Hashes.of(Hashes.canonical(request)));
    }
}
