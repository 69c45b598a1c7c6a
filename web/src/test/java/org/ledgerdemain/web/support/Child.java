package org.ledgerdemain.web.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** A process of this test's, whose output goes to files so that it never waits on a full pipe. */
record Child(Process process, Path folder) implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration GLANCE = Duration.ofMillis(25);

    /** The developer's own LEDGERDEMAIN_ variables are left out, and so are those that make a JVM announce them. */
    static Child start(Map<String, String> environment, List<String> command) {
        Path folder = Folders.temporary();
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.matches("LEDGERDEMAIN_.*|.*JAVA.*_OPTIONS"));
        builder.environment().putAll(environment);
        try {
            return new Child(builder.start(), folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String out() {
        return Folders.read(folder.resolve("out"));
    }

    String err() {
        return Folders.read(folder.resolve("err"));
    }

    /** The first group of the pattern, once it has been printed. */
    String awaitOutput(Pattern pattern) {
        await(() -> pattern.matcher(out()).find() || !process.isAlive(), pattern.pattern());
        return pattern.matcher(out())
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError("It ended early:\n" + out() + err()))
                .group(1);
    }

    Exit awaitExit() {
        await(() -> !process.isAlive(), "its end");
        return new Exit(process.exitValue(), out(), err());
    }

    void await(BooleanSupplier condition, String what) {
        long begun = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - begun > PATIENCE.toNanos()) {
                throw new AssertionError("Waited in vain for " + what + ":\n" + out() + err());
            }
            LockSupport.parkNanos(GLANCE.toNanos());
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
        awaitExit();
        Folders.delete(folder);
    }
}
