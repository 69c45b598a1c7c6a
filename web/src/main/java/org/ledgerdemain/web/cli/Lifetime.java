package org.ledgerdemain.web.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import picocli.CommandLine;

/** A service's time from its start to the signal that ends it. A signal during the start waits for that to finish, so nothing is closed while it is in use. */
final class Lifetime {
    private final Deque<Runnable> endings = new ArrayDeque<>();

    private Lifetime() {}

    /** Returns only by throwing, if the start fails. */
    static int untilSignalled(Consumer<Lifetime> start) throws InterruptedException {
        OutOfMemoryExit.install();
        new Lifetime().begin(start);
        new CountDownLatch(1).await();
        return CommandLine.ExitCode.OK;
    }

    /** What was begun last ends first. */
    void atEnd(Runnable ending) {
        endings.push(ending);
    }

    private synchronized void begin(Consumer<Lifetime> start) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::end));
        start.accept(this);
    }

    private synchronized void end() {
        endings.forEach(Runnable::run);
    }
}
