package org.ledgerdemain.web.terminal;

import java.io.Console;
import java.time.Duration;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.administration.Progress;

/** A progress bar on standard error. It shows only on a terminal, and only once the job has proved long. */
public final class TerminalProgress implements Progress {
    private static final Duration QUIET = Duration.ofMillis(500);
    private static final boolean ON_TERMINAL =
            Stream.ofNullable(System.console()).anyMatch(TerminalProgress::isTerminal);

    private final String task;
    private final long begun = System.nanoTime();
    private @Nullable ProgressBar bar;

    public TerminalProgress(String task) {
        this.task = task;
    }

    @Override
    public void reach(int entry, int entries) {
        if (bar == null && ON_TERMINAL && System.nanoTime() - begun > QUIET.toNanos()) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(entries)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .build();
        }
        if (bar != null) {
            bar.stepTo(entry);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    /** From Java 22 a pipe may have a console too, and a method that Java 17 lacks tells the two apart. */
    private static boolean isTerminal(Console console) {
        try {
            return (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
