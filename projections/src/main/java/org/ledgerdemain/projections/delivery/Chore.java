package org.ledgerdemain.projections.delivery;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.LoggerFactory;

/** Work that runs in the background after each time that it is asked for, and never twice at once. */
public final class Chore {
    /**
     * A thread for each chore that is running, so one that hangs holds up no other. They are daemons and are never
     * interrupted, since an interrupt inside H2's file I/O closes the store.
     */
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "delivery");
        thread.setDaemon(true);
        return thread;
    });

    private final Runnable work;
    private final AtomicLong asked = new AtomicLong();

    public Chore(Runnable work) {
        this.work = work;
    }

    public void ask() {
        if (asked.getAndIncrement() == 0) {
            THREADS.execute(this::run);
        }
    }

    private void run() {
        for (long served = asked.get(); served > 0; served = asked.addAndGet(-served)) {
            try {
                work.run();
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(Chore.class).warn("A listener failed", e);
            }
        }
    }
}
