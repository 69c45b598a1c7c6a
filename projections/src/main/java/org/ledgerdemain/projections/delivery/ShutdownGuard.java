package org.ledgerdemain.projections.delivery;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Keeps work from beginning once the shutdown has. That waits a little for work under way, and interrupts none. */
final class ShutdownGuard {
    /** Enough for an answer that is on its way to be noted, so that a clean stop repeats no entry. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final ReadWriteLock working = new ReentrantReadWriteLock();
    private volatile boolean begun;

    boolean hasBegun() {
        return begun;
    }

    void runUnlessBegun(Runnable work) {
        if (!begun && working.readLock().tryLock()) {
            try {
                work.run();
            } finally {
                working.readLock().unlock();
            }
        }
    }

    void begin() {
        begun = true;
        try {
            if (working.writeLock().tryLock(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
                working.writeLock().unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
