package org.ledgerdemain.projections.delivery;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.ledgerdemain.domain.Limits;

/**
 * How long delivery waits for each thing.
 *
 * @param patience for a subscriber to answer
 * @param keepAlive between signs of life on a quiet stream
 */
public record DeliveryTimings(Duration firstRetry, Duration longestRetry, Duration patience, Duration keepAlive) {
    public static final DeliveryTimings USUAL = new DeliveryTimings(
            Duration.ofSeconds(1),
            Duration.ofMinutes(5),
            Duration.ofSeconds(Limits.DELIVERY_SECONDS),
            Duration.ofSeconds(15));

    private static final int MOST_DOUBLINGS = 30;

    /** Doubles with each failure in a row. Up to half is taken off at random, so that those who failed together do not retry together. */
    Duration retryAfter(int failures) {
        long full = Math.min(longestRetry.toMillis(), firstRetry.toMillis() << Math.min(failures - 1, MOST_DOUBLINGS));
        return Duration.ofMillis(full - ThreadLocalRandom.current().nextLong(full / 2 + 1));
    }
}
