package org.ledgerdemain.web.operations;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.spi.FilterReply;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutageFilterTest {
    private final OutageFilter filter = new OutageFilter();

    @Test
    void aLostDatabaseIsLoggedOnceAMinuteAndOtherFaultsAlways() {
        var lost = new IllegalStateException(new SQLException("Connection refused"));

        assertThat(Stream.of(0, 1, 59, 60, 61).map(second -> isLogged(lost, second)))
                .containsExactly(true, false, false, true, false);
        assertThat(isLogged(new IllegalStateException("Another fault"), 62)).isTrue();
    }

    private boolean isLogged(Throwable failure, int second) {
        var event = new LoggingEvent();
        event.setTimeStamp(second * 1000L);
        event.setThrowableProxy(new ThrowableProxy(failure));
        return filter.decide(event) != FilterReply.DENY;
    }
}
