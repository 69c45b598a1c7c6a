package org.ledgerdemain.application.chain;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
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
    private static final ObjectMapper SORTED =
            JsonMapper.builder().enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED).build();

    public Idempotency {
        checked(key);
    }

    public static String checked(String key) {
        if (key.isBlank() || key.length() > Limits.IDEMPOTENCY_KEY_LENGTH) {
            throw new InvalidField(
                    "Idempotency-Key", "must have 1 to " + Limits.IDEMPOTENCY_KEY_LENGTH + " characters");
        }
        return key;
    }

    /** The order of the keys and the layout make no difference. Any JSON will do, since a bad command is refused later. */
    public static @Nullable Idempotency of(@Nullable String key, JsonNode request) {
        try {
            return key == null ? null : new Idempotency(key, Hashes.of(SORTED.writeValueAsString(request)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
