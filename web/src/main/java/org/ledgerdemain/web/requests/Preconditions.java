package org.ledgerdemain.web.requests;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpHeaders;
import java.util.List;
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
public record Preconditions(
        @Nullable String idempotencyKey, @Nullable Integer expectedEntry) {
    private static final Pattern ENTRY_TAG = Pattern.compile("(?:W/)?\"?(\\d{1,9})\"?");

    static Preconditions of(HttpHeaders headers) {
        String ifMatch =
                requireNonNullElse(headers.get(HttpHeaders.IF_MATCH), "*").strip();
        Matcher tag = ENTRY_TAG.matcher(ifMatch);
        if (!ifMatch.equals("*") && !tag.matches()) {
            throw new InvalidField("If-Match", "must be the number of the newest entry in quotes, such as \"42\"");
        }
        return new Preconditions(headers.get("Idempotency-Key"), tag.matches() ? Integer.valueOf(tag.group(1)) : null);
    }

    /** A retry is known by what the client sent. */
    public Submission submission(RequestContext request, List<Instruction> commands, JsonNode sent) {
        return new Submission(
                request.campaign(),
                request.author(),
                commands,
                Idempotency.of(idempotencyKey, sent),
                expectedEntry,
                null);
    }
}
