package org.ledgerdemain.web.requests;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpHeaders;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.history.Instruction;

/**
 * The headers that make a write safe to repeat.
 *
 * @param expectedEntry from {@code If-Match}
 */
public record Conditions(
        @Nullable String idempotencyKey, @Nullable Integer expectedEntry) {
    private static final Pattern ENTRY_TAG = Pattern.compile("(?:W/)?\"?(\\d{1,9})\"?");

    static Conditions of(HttpHeaders headers) {
        String ifMatch =
                requireNonNullElse(headers.get(HttpHeaders.IF_MATCH), "*").strip();
        Matcher tag = ENTRY_TAG.matcher(ifMatch);
        if (!ifMatch.equals("*") && !tag.matches()) {
            throw new InvalidField("If-Match", "must be the number of the newest entry in quotes, such as \"42\"");
        }
        return new Conditions(headers.get("Idempotency-Key"), tag.matches() ? Integer.valueOf(tag.group(1)) : null);
    }

    /** The request is what the client sent, by which a retry is known. */
    public Submission submission(Visit visit, Instruction instruction, JsonNode request) {
        return new Submission(
                visit.campaign(), visit.author(), instruction, Idempotency.of(idempotencyKey, request), expectedEntry);
    }
}
