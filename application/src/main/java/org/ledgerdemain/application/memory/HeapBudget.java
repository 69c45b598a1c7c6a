package org.ledgerdemain.application.memory;

import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;

/**
 * The part of the heap that campaigns may take. One that is being read or imported reserves its bytes as it grows, and
 * the cache has what is left.
 */
public final class HeapBudget {
    public static final RefusalType DOES_NOT_FIT = RefusalType.of(
            RefusalType.Kind.UNAVAILABLE, "campaign-does-not-fit", "The campaign does not fit in memory");

    private static final RefusalType FULL =
            RefusalType.of(RefusalType.Kind.IMPOSSIBLE, "campaign-too-large", "The campaign would not fit in memory");
    private static final RefusalType BUSY =
            RefusalType.of(RefusalType.Kind.TOO_MANY, "memory-busy", "Other campaigns are being loaded");

    private static final long MEGABYTE = 1024 * 1024;

    /** Reserving takes a lock, so it is done in steps. */
    private static final long STEP = 64 * 1024;

    private final long room;
    private LongConsumer cacheLimit = bytes -> {};
    private long reserved;

    public HeapBudget(long room) {
        this.room = room;
    }

    public static HeapBudget ofHeap(long heap) {
        long spare = Math.max(heap / 4, heap - Limits.SERVICE_MEGABYTES * MEGABYTE);
        return new HeapBudget(spare / 100 * Limits.CAMPAIGNS_HEAP_PERCENT);
    }

    /** The listener hears how many bytes the cache may hold, now and at each change. It must have made room when it returns. */
    public synchronized void limitCacheBy(LongConsumer listener) {
        cacheLimit = listener;
        listener.accept(room - reserved);
    }

    /** For a stored campaign, of which so many bytes are in memory already. */
    public Reservation forReading(String campaign, long held) {
        return new Reservation(held, () -> doesNotFit(campaign));
    }

    public Reservation forImport(String campaign) {
        return new Reservation(0, () -> full(campaign));
    }

    /** Refuses to record what could not be read again. */
    public void requireRoom(String campaign, long bytes) {
        if (bytes > room) {
            throw full(campaign);
        }
    }

    public RefusedException doesNotFit(String campaign) {
        return refusal(DOES_NOT_FIT, "needs", campaign, "It is safe on disk.");
    }

    private RefusedException full(String campaign) {
        return refusal(FULL, "would need", campaign, "Nothing was recorded.");
    }

    private RefusedException refusal(RefusalType type, String needs, String campaign, String outcome) {
        return type.because(
                        "Campaign \"{}\" {} more than the {} MB of memory that this service has for campaigns. {} Have the service started with a larger heap: -Xmx in JAVA_OPTS sets it.",
                        campaign,
                        needs,
                        room / MEGABYTE,
                        outcome)
                .raise();
    }

    private synchronized void reserve(long bytes) {
        if (reserved + bytes > room) {
            throw BUSY.because("Other campaigns are being loaded, and fill the memory. Send this again in a moment.")
                    .raise();
        }
        reserved += bytes;
        cacheLimit.accept(room - reserved);
    }

    /** The room that one thread holds for one campaign, until that is in the cache or dropped. */
    public final class Reservation implements AutoCloseable {
        private final long held;
        private final Supplier<RefusedException> tooLarge;
        private long grown;
        private long taken;

        private Reservation(long held, Supplier<RefusedException> tooLarge) {
            this.held = held;
            this.tooLarge = tooLarge;
        }

        public void add(long bytes) {
            grown += bytes;
            if (held + grown > room) {
                throw tooLarge.get();
            }
            if (grown - taken >= STEP) {
                reserve(grown - taken);
                taken = grown;
            }
        }

        @Override
        public void close() {
            if (taken > 0) {
                reserve(-taken);
                taken = 0;
            }
        }
    }
}
