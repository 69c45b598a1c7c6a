package org.ledgerdemain.application.store;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.axonframework.common.AxonThreadFactory;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;
import org.slf4j.LoggerFactory;

/**
 * Gives back the space that flushes leave in H2's file, a little at a time. H2's background writer would do this, but
 * {@link Flusher} stops it. {@code MVStore.compactFile} is not used, since it sets the retention time to 0.
 */
final class Compactor implements AutoCloseable {
    private static final Duration BETWEEN_STEPS = Duration.ofSeconds(1);

    /** A failed write closes the store, and a full disk must still be read. */
    private static final Duration AFTER_FAILURE = Duration.ofMinutes(10);

    private static final int MEGABYTE = 1024 * 1024;
    private static final int SLACK_BYTES = 16 * MEGABYTE;
    private static final int REWRITTEN_BYTES = 2 * MEGABYTE;
    private static final int MOVED_BYTES = 16 * MEGABYTE;

    /** Chunks this full, in a file this full, take less than one and a half times the live pages. So the work comes to an end. */
    private static final int TARGET_PERCENT = 85;

    private final Flusher flusher;
    private final ExecutorService worker = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            new AxonThreadFactory("compactor"),
            new ThreadPoolExecutor.DiscardPolicy());

    Compactor(Flusher flusher) {
        this.flusher = flusher;
        if (flusher.hasFile()) {
            stepIn(BETWEEN_STEPS);
        }
    }

    private void stepIn(Duration delay) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, worker)
                .execute(this::step);
    }

    private void step() {
        try {
            flusher.flushAfter(Compactor::compact);
            stepIn(BETWEEN_STEPS);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Compactor.class).warn("The database was not compacted: {}", e.getMessage());
            stepIn(AFTER_FAILURE);
        }
    }

    /** Each flush writes a chunk, and one live page keeps a whole chunk in the file. False if there is nothing to do. */
    private static boolean compact(MVStore store) {
        if (!(store.getFileStore() instanceof RandomAccessStore file) || !isSwollen(file)) {
            return false;
        }
        store.compact(TARGET_PERCENT, REWRITTEN_BYTES);
        file.compactMoveChunks(TARGET_PERCENT, MOVED_BYTES, store);
        return true;
    }

    private static boolean isSwollen(RandomAccessStore file) {
        long size = file.size();
        return size > SLACK_BYTES
                && size - SLACK_BYTES > 1.5 * size * file.getFillRate() * file.getChunksFillRate() / 10_000;
    }

    /** Waits, and does not interrupt: an interrupt inside H2's file I/O closes the store. */
    @Override
    public void close() {
        worker.shutdown();
        try {
            worker.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
