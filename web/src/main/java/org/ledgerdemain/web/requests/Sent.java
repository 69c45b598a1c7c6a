package org.ledgerdemain.web.requests;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.ServerHttpRequest;
import java.io.InputStream;
import org.ledgerdemain.application.exports.LimitedInput;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Limits;

/**
 * A request's body, which is read only once its sender is admitted, and only up to a limit.
 *
 * @param type what it is meant to hold
 */
public record Sent<T>(Class<T> type, Json json, ServerHttpRequest<?> request) {
    public T read() {
        return read(tree());
    }

    public T read(JsonNode tree) {
        return BadInput.guard(() -> json.wire().treeToValue(tree, type));
    }

    public ObjectNode tree() {
        return json.read(bytes(), ObjectNode.class);
    }

    public byte[] bytes() {
        if (request.getContentLength() > Limits.BODY_BYTES) {
            throw LimitedInput.tooLarge("A request", Limits.BODY_BYTES);
        }
        return BadInput.guard(() -> {
            try (var in = new LimitedInput(stream(), Limits.BODY_BYTES, "A request")) {
                return in.readAllBytes();
            }
        });
    }

    /** With no limit: that is the reader's to set. */
    public InputStream stream() {
        return request.byteBody().toInputStream();
    }
}
