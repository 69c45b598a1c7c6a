package org.ledgerdemain.web.pages.outbox;

import io.micronaut.http.HttpRequest;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.requests.Visit;

/**
 * One press of a button, as a device's outbox sends it.
 *
 * @param id random, and the same at each attempt
 * @param day the game day that the page showed
 */
public record Tap(String id, @Nullable Integer day) {
    public static final String ID = "Tap";
    public static final String DAY = "Tap-Day";

    /** A browser with no scripts has no outbox. Its tap is known by the same showing of the same form, with the same values. */
    public static Tap of(HttpRequest<?> request, Typed typed) {
        Typed headers = Typed.of(
                ID, request.getHeaders().get(ID), DAY, request.getHeaders().get(DAY));
        if (headers.get(ID).matches("\\p{XDigit}{32}")) {
            return new Tap(headers.get(ID), headers.number(DAY));
        }
        return new Tap(
                typed.get("once").isEmpty()
                        ? Hashes.newSalt()
                        : typed.without("back", "warned").encoded(),
                null);
    }

    /** An outbox sends a tap again when its reply is lost. To find the work done is then no reason for a refusal. */
    public static boolean mayRepeat(Visit visit) {
        return visit.query().request().getHeaders().contains(ID);
    }

    /** What the record knows it by. */
    public String once() {
        return Hashes.of(id);
    }

    public Idempotency idempotency() {
        return new Idempotency(once(), once());
    }
}
