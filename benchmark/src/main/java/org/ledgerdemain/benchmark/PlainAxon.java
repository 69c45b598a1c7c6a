package org.ledgerdemain.benchmark;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.axonframework.commandhandling.CommandBus;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.commandhandling.gateway.DefaultCommandGateway;
import org.axonframework.common.caching.WeakReferenceCache;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.modelling.command.AggregateAnnotationCommandHandler;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.Repository;
import org.axonframework.modelling.command.TargetAggregateIdentifier;
import org.axonframework.serialization.Revision;
import org.axonframework.serialization.json.JacksonSerializer;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.application.store.Store;

/** A minimal aggregate on Axon's JDBC engine, over an H2 file with the ledger's table. */
final class PlainAxon implements AutoCloseable {
    public record Count(@TargetAggregateIdentifier String id, int amount) {}

    @Revision("1")
    public record Counted(String id, int amount) {}

    public static final class Counter {
        @AggregateIdentifier
        private String id = "";

        private long total;

        @CommandHandler
        long handle(Count command) {
            AggregateLifecycle.apply(new Counted(id, command.amount()));
            return total;
        }

        @EventSourcingHandler
        void on(Counted event) {
            id = event.id();
            total += event.amount();
        }
    }

    private final Database database;
    private final boolean tuned;
    private final EventStore events;
    private final Repository<Counter> repository;
    private final CommandGateway commands;

    /** As it comes, it has no cache and does not flush. Tuned, it has its cache and our flush. */
    PlainAxon(Path folder, boolean tuned) {
        this.database = Database.inFolder(folder);
        this.tuned = tuned;
        JacksonSerializer json = JacksonSerializer.defaultSerializer();
        events = EmbeddedEventStore.builder()
                .storageEngine(JdbcEventStorageEngine.builder()
                        .schema(Store.SCHEMA)
                        .connectionProvider(database.transactions())
                        .transactionManager(database.transactions())
                        .eventSerializer(json)
                        .snapshotSerializer(json)
                        .readSnapshotData((connection, schema, id) ->
                                connection.prepareStatement("SELECT * FROM domain_event WHERE FALSE"))
                        .build())
                .build();
        EventSourcingRepository.Builder<Counter> stored =
                EventSourcingRepository.builder(Counter.class).eventStore(events);
        repository = tuned ? stored.cache(new WeakReferenceCache()).build() : stored.build();
        CommandBus bus = SimpleCommandBus.builder()
                .transactionManager(database.transactions())
                .build();
        AggregateAnnotationCommandHandler.<Counter>builder()
                .aggregateType(Counter.class)
                .repository(repository)
                .build()
                .subscribe(bus);
        commands = DefaultCommandGateway.builder().commandBus(bus).build();
    }

    /** Makes an aggregate that already has this many events. */
    void fill(String id, long count) {
        database.write(sql -> sql.execute("INSERT INTO campaign (id, entries, head) VALUES (?, 0, '')", id));
        for (long from = 0; from < count; from += 1_000) {
            events.publish(LongStream.range(from, Math.min(count, from + 1_000))
                    .mapToObj(n -> new GenericDomainEventMessage<>("Counter", id, n, new Counted(id, 1)))
                    .toList());
        }
        database.flush();
    }

    void command(String id) {
        commands.sendAndWait(new Count(id, 1));
        if (tuned) {
            database.flush();
        }
    }

    void replay(String id) {
        DefaultUnitOfWork.startAndGet(null).execute(() -> repository.load(id));
    }

    @Override
    public void close() {
        database.close();
    }
}
