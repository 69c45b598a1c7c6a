package org.ledgerdemain.projections.delivery.channels;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpReplyTest {
    @ParameterizedTest
    @CsvSource({
        "120, PT2M",
        "0.25, PT0.25S",
        "-5, PT0S",
        "soon, PT0S",
        "99999999999999999999999, PT24H",
        "'Sun, 06 Nov 1994 08:49:37 GMT', PT0S",
        "'Fri, 31 Dec 9999 23:59:59 GMT', PT24H"
    })
    void retryAfterIsSecondsOrADateAndAtMostADay(String header, Duration rest) {
        assertThat(new HttpReply(503, Map.of("retry-after", header), "").retryAfter())
                .isEqualTo(rest);
    }
}
