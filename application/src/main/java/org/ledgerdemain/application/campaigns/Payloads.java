package org.ledgerdemain.application.campaigns;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.messaging.Message;

/** The payloads of Axon's messages. Parsing is half the work of a replay, so another core parses one batch ahead. */
public final class Payloads implements Iterator<Object> {
    private static final int BATCH = 2_000;

    private final DomainEventStream events;
    private Iterator<Message<?>> current = Collections.emptyIterator();
    private CompletableFuture<List<Message<?>>> ahead;

    public Payloads(DomainEventStream events) {
        this.events = events;
        this.ahead = nextBatchOf(events);
    }

    @Override
    public boolean hasNext() {
        if (!current.hasNext()) {
            CompletableFuture<List<Message<?>>> due = ahead;
            ahead = nextBatchOf(events);
            current = due.join().iterator();
        }
        return current.hasNext();
    }

    @Override
    public Object next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return current.next().getPayload();
    }

    /** A message keeps its payload once it is parsed. One that is damaged fails again in {@link #next}, in its turn. */
    private static CompletableFuture<List<Message<?>>> nextBatchOf(DomainEventStream events) {
        var batch = new ArrayList<Message<?>>();
        while (batch.size() < BATCH && events.hasNext()) {
            batch.add(events.next());
        }
        return batch.size() < BATCH
                ? CompletableFuture.completedFuture(batch)
                : CompletableFuture.runAsync(() -> batch.forEach(Message::getPayload))
                        .handle((parsed, damaged) -> batch);
    }
}
