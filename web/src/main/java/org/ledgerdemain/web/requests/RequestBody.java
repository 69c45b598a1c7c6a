package org.ledgerdemain.web.requests;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.exceptions.ContentLengthExceededException;
import java.io.IOException;
import java.io.InputStream;
import org.ledgerdemain.application.chain.EntrySize;
import org.ledgerdemain.application.exports.LimitedInput;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.web.access.LargeBodyLimiter;

/**
 * A request's body, which is read only once its sender is admitted, and only up to a limit.
 *
 * @param type what it is meant to hold
 */
public record RequestBody<T>(Class<T> type, Json json, LargeBodyLimiter limiter, ServerHttpRequest<?> request) {
    private static final RefusalType BROKEN_OFF =
            RefusalType.of(RefusalType.Kind.MALFORMED, "upload-broken-off", "The upload broke off");

    /** The refusal for a failure to read the {@link #stream}, which is the sender's doing and no fault of the ledger. */
    public static RefusedException brokenOff(Exception failure) {
        return BadInput.cause(failure, ContentLengthExceededException.class).isPresent()
                ? LimitedInput.tooLarge("An upload", EntrySize.readableExport())
                : BROKEN_OFF
                        .because("The body ended before it was whole. Nothing was recorded; send it again.")
                        .raise();
    }

    public T read() {
        return read(tree());
    }

    public T read(JsonNode tree) {
        return BadInput.guard(() -> json.wire().treeToValue(tree, type));
    }

    public ObjectNode tree() {
        return json.read(bytes(), ObjectNode.class);
    }

    /** For a body whose fields may all be left out, and so may the body itself. */
    public ObjectNode treeOrEmpty() {
        byte[] body = bytes();
        return body.length == 0 ? json.wire().createObjectNode() : json.read(body, ObjectNode.class);
    }

    /** An object, or an array that is not empty. */
    public JsonNode treeOrArray() {
        byte[] body = bytes();
        JsonNode tree = json.read(body, JsonNode.class);
        if (tree.isArray() && tree.isEmpty()) {
            throw BadInput.MALFORMED
                    .because("The array is empty. Send one command or more.")
                    .raise();
        }
        return tree.isContainerNode() ? tree : json.read(body, ObjectNode.class);
    }

    public byte[] bytes() {
        if (request.getContentLength() > Limits.BODY_BYTES) {
            throw LimitedInput.tooLarge("A request", Limits.BODY_BYTES);
        }
        try (var in = new LimitedInput(stream(), Limits.BODY_BYTES, "A request")) {
            byte[] body = in.readAllBytes();
            limiter.awaitTurn(request, body);
            return body;
        } catch (IOException e) {
            throw brokenOff(e);
        }
    }

    /** With no limit: that is the reader's to set. */
    public InputStream stream() {
        return request.byteBody().toInputStream();
    }
}
