package org.ledgerdemain.application.campaigns;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.memory.HeapBudget;

/** The streams that are in memory, each weighed by what it holds. */
final class StreamCache {
    /** Caffeine's weights are ints, which bytes would overflow. */
    private static final int UNIT = 1024;

    private final Cache<CampaignId, CampaignStream> streams = Caffeine.newBuilder()
            // Room must be made before it is used, and not on another thread some time later.
            .executor(Runnable::run)
            .maximumWeight(0)
            .<CampaignId, CampaignStream>weigher((id, stream) -> Math.toIntExact(stream.bytes() / UNIT))
            .build();

    StreamCache(HeapBudget budget) {
        budget.limitCacheBy(bytes -> streams.policy().eviction().orElseThrow().setMaximum(bytes / UNIT));
    }

    @Nullable
    CampaignStream find(CampaignId id) {
        return streams.getIfPresent(id);
    }

    void remove(CampaignId id) {
        streams.invalidate(id);
    }

    void keepNewer(CampaignStream stream) {
        streams.asMap()
                .merge(stream.id(), stream, (old, fresh) -> old.lastSequence() > fresh.lastSequence() ? old : fresh);
    }
}
