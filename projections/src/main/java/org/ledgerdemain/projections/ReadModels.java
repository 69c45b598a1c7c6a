package org.ledgerdemain.projections;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.axonframework.common.AxonThreadFactory;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.SubscribingEventProcessor;
import org.axonframework.messaging.annotation.SourceId;
import org.axonframework.queryhandling.DefaultQueryGateway;
import org.axonframework.queryhandling.QueryBus;
import org.axonframework.queryhandling.QueryGateway;
import org.axonframework.queryhandling.QueryHandler;
import org.axonframework.queryhandling.SimpleQueryBus;
import org.axonframework.queryhandling.annotation.AnnotationQueryHandlerAdapter;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Rows;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.rows.SqlRows;
import org.ledgerdemain.projections.secrecy.Audience;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each campaign's rows up with its stream, and answers views from them. */
public final class ReadModels implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ReadModels.class);
    /** A burst of entries is caught up with in one transaction. A read does not wait for this. */
    private static final long SETTLE_MILLIS = 2_000;

    private record Query(Viewpoint viewpoint, View<?> view) {}

    private record Reply(Object answer) {}

    private final Database database;
    private final Ledger ledger;
    private final QueryGateway queries;
    private final SubscribingEventProcessor processor;
    private final Set<CampaignId> woken = ConcurrentHashMap.newKeySet();
    private final ExecutorService background = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            new AxonThreadFactory("read-models"),
            new ThreadPoolExecutor.DiscardPolicy());

    public ReadModels(Database database, Ledger ledger) {
        this.database = database;
        this.ledger = ledger;
        QueryBus bus = SimpleQueryBus.builder().build();
        new AnnotationQueryHandlerAdapter<>(this).subscribe(bus);
        this.queries = DefaultQueryGateway.builder().queryBus(bus).build();
        this.processor = SubscribingEventProcessor.builder()
                .name("read-models")
                .messageSource(ledger.store().events())
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(this)
                        .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                        .build())
                .build();
        processor.start();
    }

    public <T> T ask(Viewpoint viewpoint, View<T> view) {
        try {
            // The reply is whatever this very view gave.
            return (T) queries.query(new Query(viewpoint, view), Reply.class)
                    .join()
                    .answer();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** From its row alone where that is current, so that a list of campaigns replays none of them. */
    public Cover coverOf(CampaignList.Listed line) {
        SqlRows rows = rows(line.id());
        Optional<Cover> stored;
        try {
            stored = rows.haveReached(line.head()) ? rows.at(Cover.SHELF, Cover.PLACE) : Optional.empty();
        } catch (UnreadableData damaged) {
            stored = Optional.empty();
        }
        return stored.orElseGet(() ->
                Cover.row(ledger.streams().get(line.id()).timeline().today()).body());
    }

    /** Drops a campaign's rows and folds them again. Commands go on meanwhile. */
    public void rebuild(CampaignId campaign) {
        rebuild(campaign, entry -> {});
    }

    /** The progress hears how many entries are done. */
    public void rebuild(CampaignId campaign, IntConsumer progress) {
        database.runExclusively(lockOf(campaign), () -> {
            Timeline timeline = ledger.streams().get(campaign).timeline();
            rows(campaign).drop();
            rows(campaign).catchUp(ledger.games().of(timeline.today()), timeline, progress);
        });
    }

    /** Deletes the campaign itself, at a moment when none of its rows is being written. */
    public void delete(CampaignId campaign) {
        database.runExclusively(lockOf(campaign), () -> ledger.delete(campaign));
    }

    /** How many of a campaign's rows differ from a fresh fold. */
    public long faults(CampaignId campaign) {
        return faults(campaign, entry -> {});
    }

    public long faults(CampaignId campaign, IntConsumer progress) {
        return database.exclusively(lockOf(campaign), () -> {
            Timeline timeline = catchUp(campaign);
            return rows(campaign).faults(ledger.games().of(timeline.today()), timeline, progress);
        });
    }

    @QueryHandler
    Reply answer(Query query) {
        Viewpoint viewpoint = query.viewpoint();
        return database.exclusively(lockOf(viewpoint.campaign()), () -> {
            Timeline timeline = catchUp(viewpoint.campaign());
            Game game = ledger.games().of(timeline.today());
            Audience audience = Audience.of(viewpoint.reader(), timeline);
            Vantage vantage = Reading.vantage(game, timeline, audience, viewpoint.moment(), viewpoint.history());
            boolean current = vantage.timeline().size() == timeline.size();
            Rows rows = new Rows() {
                @Override
                public <T> Stream<Row<T>> after(Shelf<T> shelf, long place) {
                    return (current && shelf.stored().test(vantage)
                                    ? rows(viewpoint.campaign())
                                    : Rows.folded(game, vantage))
                            .after(shelf, place);
                }
            };
            var reading = new Reading(viewpoint.campaign(), game, timeline, vantage, audience, rows);
            try {
                return new Reply(query.view().read(reading));
            } catch (UnreadableData damaged) {
                LOG.warn(
                        "The read models of campaign {} are damaged, and are rebuilt",
                        viewpoint.campaign().value(),
                        damaged);
                rows(viewpoint.campaign()).drop();
                rows(viewpoint.campaign()).catchUp(game, timeline);
                return new Reply(query.view().read(reading));
            }
        });
    }

    /** The event only wakes the cursor, which reads on by itself. So a failing read model never stops a command. */
    @EventHandler
    void on(EntryRecorded recorded, @SourceId String stream) {
        var campaign = new CampaignId(stream);
        if (woken.add(campaign)) {
            CompletableFuture.delayedExecutor(SETTLE_MILLIS, TimeUnit.MILLISECONDS, background)
                    .execute(() -> wake(campaign));
        }
    }

    private void wake(CampaignId campaign) {
        woken.remove(campaign);
        try {
            database.exclusively(lockOf(campaign), () -> catchUp(campaign));
        } catch (RefusedException deletedOrUnreadable) {
            LOG.debug("Campaign {} has nothing to catch up with", campaign.value());
        } catch (RuntimeException e) {
            LOG.warn("The read models of campaign {} are behind; the next read tries again", campaign.value(), e);
        }
    }

    private Timeline catchUp(CampaignId campaign) {
        Timeline timeline = ledger.streams().get(campaign).timeline();
        rows(campaign).catchUp(ledger.games().of(timeline.today()), timeline);
        return timeline;
    }

    /** Held from the reading of the stream to that of the last row, so that no process moves the rows past the timeline. */
    private static String lockOf(CampaignId campaign) {
        return "views of " + campaign.value();
    }

    private SqlRows rows(CampaignId campaign) {
        return new SqlRows(database.jdbi(), ledger.json().stored(), new Shelves(), campaign);
    }

    /** Waits, and does not interrupt: an interrupt inside H2's file I/O closes the store. */
    @Override
    public void close() {
        processor.shutDown();
        background.shutdown();
        try {
            background.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
