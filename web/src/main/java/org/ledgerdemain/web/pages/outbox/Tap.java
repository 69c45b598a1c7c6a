package org.ledgerdemain.web.pages.outbox;

import io.micronaut.http.HttpRequest;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.requests.RequestContext;

/**
 * One press of a button, as a device's outbox sends it.
 *
 * @param id random, and the same at each attempt
 * @param day the game day that the page showed
 * @param round the round that it showed, in a fight
 */
public record Tap(
        String id, @Nullable Integer day, @Nullable Integer round) {
    public static final String ID = "Tap";
    public static final String DAY = "Tap-Day";
    public static final String ROUND = "Tap-Round";

    /** A browser with no scripts has no outbox. Its tap is known by the same showing of the same form, with the same values. */
    public static Tap of(HttpRequest<?> request, FormData typed) {
        FormData headers = FormData.of(
                ID,
                request.getHeaders().get(ID),
                DAY,
                request.getHeaders().get(DAY),
                ROUND,
                request.getHeaders().get(ROUND));
        if (headers.get(ID).matches("\\p{XDigit}{32}")) {
            return new Tap(headers.get(ID), headers.number(DAY), headers.number(ROUND));
        }
        return new Tap(
                typed.get("once").isEmpty()
                        ? Hashes.newSalt()
                        : typed.without("back", "warned").encoded(),
                null,
                null);
    }

    /** An outbox sends a tap again when its reply is lost. To find the work done is then no reason for a refusal. */
    public static boolean mayRepeat(RequestContext request) {
        return request.http().getHeaders().contains(ID);
    }

    public Idempotency idempotency() {
        return new Idempotency(Hashes.of(id), Hashes.of(id));
    }
}
