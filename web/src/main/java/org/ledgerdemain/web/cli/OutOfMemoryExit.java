package org.ledgerdemain.web.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Ends the process after an {@link OutOfMemoryError}, which may have stopped any thread at any point. Java's own flag for
 * this cannot be set from a jar, and does not cover Netty's buffers. Libraries catch such an error and log it, so the
 * log is watched, at every level.
 */
final class OutOfMemoryExit extends TurboFilter {
    /** The same as with -XX:+ExitOnOutOfMemoryError. */
    private static final int STATUS = 3;

    private static final int DEEPEST_CAUSE = 32;

    /** Made beforehand, since there may be no memory to make it with. */
    private final byte[] lastWords =
            "Ledgerdemain ran out of memory, and exits. Every acknowledged entry is on disk. Start it with a larger -Xmx.%n"
                    .formatted()
                    .getBytes(UTF_8);

    private OutOfMemoryExit() {}

    static void install() {
        var exit = new OutOfMemoryExit();
        exit.start();
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(exit);
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
            exit.haltOn(thrown);
            LoggerFactory.getLogger(OutOfMemoryExit.class).error("Thread {} failed", thread.getName(), thrown);
        });
    }

    @Override
    public FilterReply decide(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            @Nullable String format,
            Object @Nullable [] values,
            @Nullable Throwable thrown) {
        haltOn(thrown);
        if (values != null && values.length > 0 && values[values.length - 1] instanceof Throwable last) {
            haltOn(last);
        }
        return FilterReply.NEUTRAL;
    }

    /** With no clean stop, which needs memory and could hang. The store is made to survive a kill. */
    private void haltOn(@Nullable Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                try {
                    System.err.write(lastWords, 0, lastWords.length);
                } finally {
                    Runtime.getRuntime().halt(STATUS);
                }
            }
        }
    }
}
