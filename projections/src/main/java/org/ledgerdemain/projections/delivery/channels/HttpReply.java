package org.ledgerdemain.projections.delivery.channels;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.Limits;

/**
 * What a receiver answered.
 *
 * @param headers by their names in lower case
 * @param body no more than its beginning
 */
public record HttpReply(int status, Map<String, String> headers, String body) {
    private static final Duration LONGEST_REST = Duration.ofHours(Limits.RETRY_AFTER_HOURS);

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    public String header(String name) {
        return headers.getOrDefault(name, "").strip();
    }

    /** What {@code Retry-After} asks for, as seconds or as a date. */
    public Duration retryAfter() {
        String value = header("retry-after");
        try {
            Duration until = Duration.between(
                    Instant.now(),
                    ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant());
            return until.isNegative() ? Duration.ZERO : Collections.min(List.of(until, LONGEST_REST));
        } catch (DateTimeParseException noDate) {
            return seconds(value);
        }
    }

    /** No time, if the text is no number of seconds. */
    public static Duration seconds(String text) {
        double millis = text.matches("\\d+(\\.\\d+)?") ? Math.ceil(Double.parseDouble(text) * 1000) : 0;
        return Duration.ofMillis(Math.min((long) millis, LONGEST_REST.toMillis()));
    }
}
