package org.ledgerdemain.projections.delivery;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Work that runs in the background after each time that it is asked for, and never twice at once. */
public final class Chore {
    /**
     * A thread for each chore that is running, so one that hangs holds up no other. They are daemons and are never
     * interrupted, since an interrupt inside H2's file I/O closes the store.
     */
    private static final Executor THREADS = Executors.newCachedThreadPool(Chore::daemon);

    private static final ScheduledThreadPoolExecutor ALARMS = new ScheduledThreadPoolExecutor(1, Chore::daemon);

    static {
        ALARMS.setRemoveOnCancelPolicy(true);
    }

    private final Runnable work;
    private final AtomicLong asked = new AtomicLong();
    private @Nullable Future<?> alarm;

    public Chore(Runnable work) {
        this.work = work;
    }

    public void ask() {
        if (asked.getAndIncrement() == 0) {
            THREADS.execute(this::run);
        }
    }

    /** Takes the place of any alarm that is set. */
    public synchronized void askIn(Duration delay) {
        cancelAlarm();
        alarm = ALARMS.schedule(this::ask, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    public synchronized void cancelAlarm() {
        if (alarm != null) {
            alarm.cancel(false);
        }
    }

    /** An error that ended this loop would leave the chore asked for, and never run again. */
    private void run() {
        for (long served = asked.get(); served > 0; served = asked.addAndGet(-served)) {
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                LoggerFactory.getLogger(Chore.class).warn("A listener failed", e);
            }
        }
    }

    private static Thread daemon(Runnable work) {
        var thread = new Thread(work, "delivery");
        thread.setDaemon(true);
        return thread;
    }
}
