package org.ledgerdemain.application.campaigns;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.serialization.SerializationException;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.RefusalType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every campaign's stream, up to the last entry that is on disk. Replies, reads and retries all start here. */
public final class Streams {
    static final RefusalType UNREADABLE =
            RefusalType.of(RefusalType.Kind.UNAVAILABLE, "campaign-unreadable", "The campaign cannot be read");

    /** What an entry is reckoned to take in memory, and the share of the heap that cached streams may take. */
    private static final int ENTRY_BYTES = 1_400;

    private static final int RULEBOOK_ENTRIES = 100;
    private static final long ROOM = Runtime.getRuntime().maxMemory() * 3 / 5 / ENTRY_BYTES;

    private static final Logger LOG = LoggerFactory.getLogger(Streams.class);

    private final EventStore events;
    private final CampaignList campaigns;
    private final Database database;
    private final LoadingCache<CampaignId, Object> readers =
            Caffeine.newBuilder().weakValues().build(id -> new Object());
    private final Cache<CampaignId, CampaignStream> cache = Caffeine.newBuilder()
            .maximumWeight(ROOM)
            .<CampaignId, CampaignStream>weigher(
                    (id, stream) -> (int) Math.min(ROOM, stream.timeline().size() + RULEBOOK_ENTRIES))
            .build();

    Streams(EventStore events, CampaignList campaigns, Database database) {
        this.campaigns = campaigns;
        this.events = events;
        this.database = database;
    }

    public CampaignStream get(CampaignId id) {
        return find(id).orElseThrow(() -> CampaignId.notFound(id.value()));
    }

    /** The list of campaigns is always asked for the newest hash, so a stale cache costs time and never gives a wrong answer. */
    public Optional<CampaignStream> find(CampaignId id) {
        CampaignStream cached = cache.getIfPresent(id);
        Optional<CampaignList.Listed> line = campaigns.find(id);
        if (line.isEmpty()) {
            forget(id);
            return Optional.empty();
        }
        if (cached != null && cached.head().equals(line.get().head())) {
            return Optional.of(cached);
        }
        // One thread reads for all who want this campaign.
        synchronized (readers.get(id)) {
            return Optional.of(read(id));
        }
    }

    void forget(CampaignId id) {
        cache.invalidate(id);
    }

    /** For a stream that is on disk. */
    void remember(CampaignStream stream) {
        cache.asMap()
                .merge(stream.id(), stream, (old, fresh) -> old.lastSequence() > fresh.lastSequence() ? old : fresh);
    }

    /** What is cached may be of a campaign that was deleted since, and whose id another has taken. */
    private CampaignStream read(CampaignId id) {
        CampaignStream cached = cache.getIfPresent(id);
        CampaignList.Listed line = campaigns.get(id);
        if (cached != null && cached.timeline().size() <= line.entries()) {
            try {
                return withTail(cached, line);
            } catch (UnreadableData anotherStream) {
                LOG.debug("Campaign {} is read anew", id.value(), anotherStream);
            }
        }
        return readAnew(line, true);
    }

    private CampaignStream readAnew(CampaignList.Listed line, boolean firstTry) {
        CampaignId id = line.id();
        forget(id);
        try {
            return withTail(CampaignStream.empty(id), line);
        } catch (UnreadableData e) {
            // Events also go missing when the campaign is deleted while they are read, which is no damage.
            CampaignList.Listed now = campaigns.get(id);
            if (firstTry && !now.equals(line)) {
                return readAnew(now, false);
            }
            LOG.warn("Campaign {} cannot be read: {}", id.value(), e.getMessage(), e.getCause());
            throw UNREADABLE
                    .because(
                            "Campaign \"{}\" cannot be read: {}. Nothing was changed.",
                            id.value(),
                            String.valueOf(e.getMessage()))
                    .raise();
        }
    }

    private CampaignStream withTail(CampaignStream known, CampaignList.Listed line) {
        Runnable flush = database.flushForReading();
        CampaignStream current;
        try {
            current = known.plus(new Payloads(events.readEvents(known.id().value(), known.lastSequence() + 1)));
        } catch (SerializationException | IllegalArgumentException | NoSuchElementException | NullPointerException e) {
            throw BadInput.cause(e, UnreadableData.class)
                    .orElseGet(() -> new UnreadableData("a stored entry is damaged", e));
        }
        if (!line.isReachedBy(current.timeline().chronicle())) {
            throw new UnreadableData("its newest entry is missing or changed");
        }
        if (current.lastSequence() > known.lastSequence()) {
            // What was read is committed, which is not yet flushed.
            flush.run();
            remember(current);
        }
        return current;
    }
}
