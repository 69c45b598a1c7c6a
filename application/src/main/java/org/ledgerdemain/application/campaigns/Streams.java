package org.ledgerdemain.application.campaigns;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.memory.HeapBudget;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every campaign's stream, up to the last entry that is on disk. Replies, reads and retries all start here. */
public final class Streams {
    static final RefusalType UNREADABLE =
            RefusalType.of(RefusalType.Kind.UNAVAILABLE, "campaign-unreadable", "The campaign cannot be read");

    /** Each holds a few batches of stored events besides what it has reserved. */
    private static final int LOADS_AT_ONCE = 2;

    private static final Logger LOG = LoggerFactory.getLogger(Streams.class);

    private final EventStore events;
    private final Predicate<String> isIntact;
    private final CampaignList campaigns;
    private final Database database;
    private final LoadingCache<CampaignId, Object> readers =
            Caffeine.newBuilder().weakValues().build(id -> new Object());
    private final HeapBudget budget;
    private final StreamCache cache;
    private final Semaphore loads = new Semaphore(LOADS_AT_ONCE, true);

    /** The newest hash of each campaign that did not fit. Finding that out again would empty the cache each time. */
    private final Map<CampaignId, String> tooLarge = new ConcurrentHashMap<>();

    Streams(
            EventStore events,
            Predicate<String> isIntact,
            CampaignList campaigns,
            Database database,
            HeapBudget budget) {
        this.isIntact = isIntact;
        this.budget = budget;
        this.cache = new StreamCache(budget);
        this.campaigns = campaigns;
        this.events = events;
        this.database = database;
    }

    public CampaignStream get(CampaignId id) {
        return find(id).orElseThrow(() -> CampaignId.notFound(id.value()));
    }

    /** The list of campaigns is always asked for the newest hash, so a stale cache costs time and never gives a wrong answer. */
    public Optional<CampaignStream> find(CampaignId id) {
        CampaignStream cached = cache.find(id);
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
        cache.remove(id);
        tooLarge.remove(id);
    }

    /** For a stream that is on disk. */
    void remember(CampaignStream stream) {
        cache.keepNewer(stream);
    }

    /** For a stream that is about to be recorded. */
    void requireRoomFor(CampaignStream stream) {
        budget.requireRoom(stream.id().value(), stream.bytes());
    }

    /** What is cached may be of a campaign that was deleted since, and whose id another has taken. */
    private CampaignStream read(CampaignId id) {
        CampaignStream cached = cache.find(id);
        CampaignList.Listed line = campaigns.get(id);
        if (line.head().equals(tooLarge.get(id))) {
            throw budget.doesNotFit(id.value());
        }
        if (cached != null && cached.timeline().size() <= line.entries()) {
            try {
                return withTail(cached, line);
            } catch (UnreadableData anotherStream) {
                LOG.debug("Campaign {} is read anew", id.value(), anotherStream);
            }
        }
        loads.acquireUninterruptibly();
        try {
            return readAnew(line, true);
        } finally {
            loads.release();
        }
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
        try (HeapBudget.Reservation room = budget.forReading(known.id().value(), known.bytes())) {
            current = known.plus(
                    new Payloads(events.readEvents(known.id().value(), known.lastSequence() + 1)), room::add);
        } catch (RefusedException refused) {
            if (refused.refusal().type().equals(HeapBudget.DOES_NOT_FIT)) {
                LOG.warn("{}", refused.refusal().detail());
                tooLarge.put(line.id(), line.head());
            }
            throw refused;
        } catch (RuntimeException e) {
            throw diagnosed(known.id(), e);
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

    /** A fold that fails on entries which match their hashes has met a bug of ours, and no damage. */
    private RuntimeException diagnosed(CampaignId id, RuntimeException failure) {
        Optional<UnreadableData> known = BadInput.cause(failure, UnreadableData.class);
        if (known.isPresent()) {
            return known.get();
        }
        return BadInput.cause(failure, SQLException.class).isPresent() || isIntact.test(id.value())
                ? failure
                : new UnreadableData("a stored entry is damaged", failure);
    }
}
