package org.ledgerdemain.projections.delivery;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryTimingsTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "5, 16", "9, 256", "10, 300", "100000, 300"})
    void theWaitDoublesUpToFiveMinutesAndIsJittered(int failures, int seconds) {
        Duration full = Duration.ofSeconds(seconds);
        Set<Duration> waits = Stream.generate(() -> DeliveryTimings.USUAL.retryAfter(failures))
                .limit(200)
                .collect(toSet());

        assertThat(waits)
                .hasSizeGreaterThan(20)
                .allSatisfy(wait -> assertThat(wait).isBetween(full.dividedBy(2), full));
    }
}
