package org.ledgerdemain.application.notifications;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Work that runs in the background after each time that it is requested, and never twice at once. */
public final class CoalescingTask {
    /**
     * A thread for each task that is running, so one that hangs holds up no other. They are daemons and are never
     * interrupted, since an interrupt inside H2's file I/O closes the store.
     */
    private static final Executor THREADS = Executors.newCachedThreadPool(CoalescingTask::daemon);

    private static final ScheduledThreadPoolExecutor TIMERS =
            new ScheduledThreadPoolExecutor(1, CoalescingTask::daemon);

    static {
        TIMERS.setRemoveOnCancelPolicy(true);
    }

    private final Runnable work;
    private final AtomicLong asked = new AtomicLong();
    private @Nullable Future<?> timer;

    public CoalescingTask(Runnable work) {
        this.work = work;
    }

    public void request() {
        if (asked.getAndIncrement() == 0) {
            THREADS.execute(this::run);
        }
    }

    /** Takes the place of any timer that is set. */
    public synchronized void requestIn(Duration delay) {
        cancelTimer();
        timer = TIMERS.schedule(this::request, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    public synchronized void cancelTimer() {
        if (timer != null) {
            timer.cancel(false);
        }
    }

    /** An error that ended this loop would leave the task requested, and never run again. */
    private void run() {
        for (long served = asked.get(); served > 0; served = asked.addAndGet(-served)) {
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                LoggerFactory.getLogger(CoalescingTask.class).warn("A listener failed", e);
            }
        }
    }

    private static Thread daemon(Runnable work) {
        var thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    }
}
