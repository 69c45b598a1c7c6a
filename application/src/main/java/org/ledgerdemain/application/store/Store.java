package org.ledgerdemain.application.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.axonframework.common.jdbc.PersistenceExceptionResolver;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.eventsourcing.eventstore.jdbc.EventSchema;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.eventsourcing.eventstore.jpa.SQLStateResolver;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.memory.Footprint;
import org.ledgerdemain.application.memory.HeapBudget;

/** Axon's JDBC event store over the table {@code domain_event}, and the two things that need its rows verbatim. */
public final class Store {
    /** The aggregate's type, as each row names it. */
    public static final String AGGREGATE = "Campaign";

    public static final PersistenceExceptionResolver DUPLICATE_KEY = new SQLStateResolver("23505");

    private static final int BATCH = 2_000;
    private static final Pattern REVISION = Pattern.compile("\\d{1,9}");
    public static final EventSchema SCHEMA = EventSchema.builder()
            .eventTable("domain_event")
            // Nothing reads across campaigns, so there is no global order. Axon selects the column all the same.
            .globalIndexColumn("sequence_number")
            .aggregateIdentifierColumn("campaign")
            .sequenceNumberColumn("sequence_number")
            .typeColumn("aggregate_type")
            .eventIdentifierColumn("message_id")
            .timestampColumn("stored_at")
            .payloadTypeColumn("event_type")
            .payloadRevisionColumn("revision")
            .payloadColumn("payload")
            .metaDataColumn("meta_data")
            .build();

    private record Row(String type, String revision, String payload) {}

    private final Database database;
    private final Json json;
    private final HeapBudget budget;

    private final EventStore events;

    public Store(Database database, Json json) {
        this(database, json, HeapBudget.ofHeap(Runtime.getRuntime().maxMemory()));
    }

    public Store(Database database, Json json, HeapBudget budget) {
        this.budget = budget;
        this.database = database;
        this.json = json;
        Transactions transactions = database.transactions();
        var serializer = new EventSerializer(json);
        var engine = JdbcEventStorageEngine.builder()
                .schema(SCHEMA)
                .connectionProvider(transactions)
                .transactionManager(transactions)
                .eventSerializer(serializer)
                .snapshotSerializer(serializer)
                .upcasterChain(serializer.upcasters())
                .persistenceExceptionResolver(DUPLICATE_KEY)
                .batchSize(BATCH)
                // A stream has no gaps, so a batch that is not full is the last.
                .finalAggregateBatchPredicate(batch -> batch.size() < BATCH)
                .build();
        this.events = EmbeddedEventStore.builder().storageEngine(engine).build();
    }

    public EventStore events() {
        return events;
    }

    /** The entries of a campaign as they were first stored, up to this sequence number, a batch in memory at a time. */
    public Iterator<StoredEntry> verbatim(String campaign, long lastSequence) {
        Iterator<Row> rows = LongStream.iterate(0, from -> from <= lastSequence, from -> from + BATCH)
                .boxed()
                .flatMap(from -> rows(campaign, from, Math.min(lastSequence, from + BATCH - 1)).stream())
                .iterator();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public StoredEntry next() {
                var own = new ArrayList<ObjectNode>();
                while (rows.hasNext()) {
                    Row row = rows.next();
                    if (row.type().equals(EventSerializer.CLOSING.value())) {
                        return StoredEntry.of(fields(row), own);
                    }
                    // A revision that is no number is damage, which the entry's hash then shows.
                    int revision = REVISION.matcher(row.revision()).matches() ? Integer.parseInt(row.revision()) : 0;
                    own.add(json.stored()
                            .createObjectNode()
                            .put("type", row.type())
                            .put("revision", revision)
                            .setAll(fields(row)));
                }
                throw new UnreadableData("it is not closed");
            }
        };
    }

    /** Whether the campaign's entries are in order, and each still matches its hash. */
    public boolean isIntact(String campaign) {
        Iterator<StoredEntry> entries =
                verbatim(campaign, events.lastSequenceNumberFor(campaign).orElse(-1L));
        for (int number = 1; entries.hasNext(); number++) {
            StoredEntry entry = entries.next();
            if (entry.number() != number || !entry.hasItsContent()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Stores a new campaign verbatim, in one transaction. The source hands each entry to the consumer that it is given.
     * Room is reserved for each, since a source folds what it has checked.
     */
    public void restore(String campaign, Consumer<Consumer<StoredEntry>> source) {
        try (HeapBudget.Reservation room = budget.forImport(campaign)) {
            append(
                    campaign,
                    store -> source.accept(entry -> {
                        room.add(footprintOf(entry));
                        store.accept(entry);
                    }));
        }
    }

    private long footprintOf(StoredEntry entry) {
        try {
            return Footprint.of(entry.decode(json));
        } catch (JsonProcessingException e) {
            throw new UnreadableData("an entry is damaged", e);
        }
    }

    private void append(String campaign, Consumer<Consumer<StoredEntry>> source) {
        var sequence = new AtomicLong();
        Runnable flush = database.flushForReading();
        database.transactions()
                .executeInTransaction(() -> source.accept(entry -> {
                    Stream<Verbatim> own = entry.events().stream()
                            .map(event -> new Verbatim(
                                    event.path("type").asText(),
                                    event.path("revision").intValue(),
                                    event.<ObjectNode>deepCopy().without(List.of("type", "revision"))));
                    var closing = new Verbatim(
                            EventSerializer.CLOSING.value(), EventSerializer.CLOSING.revision(), entry.closing());
                    events.publish(Stream.concat(own, Stream.of(closing))
                            .map(event -> new GenericDomainEventMessage<>(
                                    AGGREGATE, campaign, sequence.getAndIncrement(), event))
                            .toList());
                }));
        flush.run();
    }

    private List<Row> rows(String campaign, long from, long to) {
        return database.jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT event_type, revision, payload FROM domain_event"
                                        + " WHERE campaign = ? AND sequence_number BETWEEN ? AND ? ORDER BY campaign, sequence_number",
                                campaign,
                                from,
                                to)
                        .map((row, context) ->
                                new Row(row.getString(1), row.getString(2), new String(row.getBytes(3), UTF_8)))
                        .list());
    }

    private ObjectNode fields(Row row) {
        try {
            return json.stored().readValue(row.payload(), ObjectNode.class);
        } catch (IOException e) {
            throw new UnreadableData("a stored entry is damaged", e);
        }
    }
}
