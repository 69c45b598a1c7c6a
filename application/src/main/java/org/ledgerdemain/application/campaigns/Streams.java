package org.ledgerdemain.application.campaigns;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.messaging.Message;
import org.axonframework.serialization.SerializationException;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.RefusalType;
import org.slf4j.LoggerFactory;

/** Every campaign's stream, up to the last entry that is on disk. Replies, reads and retries all start here. */
public final class Streams {
    static final RefusalType UNREADABLE =
            RefusalType.of(RefusalType.Kind.UNAVAILABLE, "campaign-unreadable", "The campaign cannot be read");

    /** What an entry is reckoned to take in memory, and the share of the heap that cached streams may take. */
    private static final int ENTRY_BYTES = 1_200;

    private static final int RULEBOOK_ENTRIES = 100;
    private static final long ROOM = Runtime.getRuntime().maxMemory() * 2 / 3 / ENTRY_BYTES;

    private final EventStore events;
    private final Database database;
    private final Cache<CampaignId, CampaignStream> cache = Caffeine.newBuilder()
            .maximumWeight(ROOM)
            .<CampaignId, CampaignStream>weigher(
                    (id, stream) -> (int) Math.min(ROOM, stream.timeline().size() + RULEBOOK_ENTRIES))
            .build();

    Streams(EventStore events, Database database) {
        this.events = events;
        this.database = database;
    }

    public CampaignStream get(CampaignId id) {
        return find(id).orElseThrow(() -> CampaignId.notFound(id.value()));
    }

    /** The store is always asked for the tail, so a stale cache costs time and never gives a wrong answer. */
    public Optional<CampaignStream> find(CampaignId id) {
        CampaignStream cached = cache.get(id, unread -> withTail(CampaignStream.empty(id)));
        CampaignStream current = withTail(cached);
        if (current.lastSequence() < 0) {
            cache.asMap().remove(id, cached);
            return Optional.empty();
        }
        if (current.lastSequence() > cached.lastSequence()) {
            remember(current);
        }
        return Optional.of(current);
    }

    /** For a stream that is on disk. */
    void remember(CampaignStream stream) {
        cache.asMap()
                .merge(stream.id(), stream, (old, fresh) -> old.lastSequence() > fresh.lastSequence() ? old : fresh);
    }

    private CampaignStream withTail(CampaignStream known) {
        Runnable flush = database.flushForReading();
        CampaignStream current;
        try {
            current = known.plus(events.readEvents(known.id().value(), known.lastSequence() + 1)
                    .asStream()
                    .map(Message::getPayload)
                    .iterator());
        } catch (UnreadableData
                | SerializationException
                | IllegalArgumentException
                | NoSuchElementException
                | NullPointerException e) {
            LoggerFactory.getLogger(Streams.class)
                    .warn("Campaign {} cannot be read", known.id().value(), e);
            throw UNREADABLE
                    .because(
                            "Campaign \"{}\" cannot be read: {}. Nothing was changed.",
                            known.id().value(),
                            BadInput.cause(e, UnreadableData.class)
                                    .map(Throwable::getMessage)
                                    .orElse("a stored entry is damaged"))
                    .raise();
        }
        if (current.lastSequence() > known.lastSequence()) {
            // What was read is committed, which is not yet flushed.
            flush.run();
        }
        return current;
    }
}
