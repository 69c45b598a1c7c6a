package org.ledgerdemain.web.operations;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;
import java.sql.SQLException;
import java.time.Duration;
import org.ledgerdemain.application.json.BadInput;

/** While the database is away, every request and subscriber fails alike. The log tells of that once a minute. */
public final class OutageFilter extends Filter<ILoggingEvent> {
    private static final long QUIET_MILLIS = Duration.ofMinutes(1).toMillis();

    private long quietUntil;

    @Override
    public synchronized FilterReply decide(ILoggingEvent event) {
        if (!(event.getThrowableProxy() instanceof ThrowableProxy failure)
                || BadInput.cause(failure.getThrowable(), SQLException.class).isEmpty()) {
            return FilterReply.NEUTRAL;
        }
        if (event.getTimeStamp() < quietUntil) {
            return FilterReply.DENY;
        }
        quietUntil = event.getTimeStamp() + QUIET_MILLIS;
        return FilterReply.NEUTRAL;
    }
}
