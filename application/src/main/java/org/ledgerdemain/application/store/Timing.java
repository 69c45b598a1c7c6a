package org.ledgerdemain.application.store;

import java.util.concurrent.atomic.LongAdder;

/** How often something was done since the start, and how long it took in all. */
public final class Timing {
    private final LongAdder count = new LongAdder();
    private final LongAdder nanos = new LongAdder();

    /** Counts one that began at this {@link System#nanoTime}. */
    public void since(long begun) {
        nanos.add(System.nanoTime() - begun);
        count.increment();
    }

    public long count() {
        return count.sum();
    }

    public long nanos() {
        return nanos.sum();
    }

    void time(Runnable work) {
        long begun = System.nanoTime();
        work.run();
        since(begun);
    }
}
