package org.ledgerdemain.projections.rows;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import org.axonframework.common.AxonThreadFactory;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.SubscribingEventProcessor;
import org.axonframework.messaging.annotation.SourceId;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each campaign's stored rows up with its stream. It is their only writer. */
public final class ProjectionRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ProjectionRunner.class);

    /** A burst of entries is caught up with in one transaction. A read does not wait for this. */
    private static final long SETTLE_MILLIS = 2_000;

    /** Rows that nobody reads wait until play has paused for this long, so that they cost a command nothing. */
    private static final long PAUSE_MILLIS = 10_000;

    private final Database database;
    private final Ledger ledger;
    private final SubscribingEventProcessor processor;
    private final Set<CampaignId> scheduled = ConcurrentHashMap.newKeySet();
    private final Map<CampaignId, Integer> newestInPlay = new ConcurrentHashMap<>();
    private final Set<CampaignId> damaged = ConcurrentHashMap.newKeySet();
    private final Set<CampaignId> busy = ConcurrentHashMap.newKeySet();
    private final ExecutorService background = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            new AxonThreadFactory("read-models"),
            new ThreadPoolExecutor.DiscardPolicy());

    public ProjectionRunner(Database database, Ledger ledger) {
        this.database = database;
        this.ledger = ledger;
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

    public RowStore storeOf(CampaignId campaign) {
        return new RowStore(database.jdbi(), ledger.json().stored(), campaign);
    }

    public Rows snapshot(CampaignId campaign, Game game, Vantage vantage) {
        return new RowSnapshot(this, storeOf(campaign), game, vantage);
    }

    public void rebuild(CampaignId campaign, IntConsumer progress) {
        asLongJob(campaign, (game, timeline) -> {
            storeOf(campaign).rebuild(game, timeline, progress);
            return true;
        });
    }

    public long faults(CampaignId campaign, IntConsumer progress) {
        return asLongJob(campaign, (game, timeline) -> {
            storeOf(campaign).catchUp(game, timeline, entry -> {});
            return storeOf(campaign).faults(game, timeline, progress);
        });
    }

    /** Has the rows caught up with in a moment. */
    public void schedule(CampaignId campaign) {
        if (scheduled.add(campaign)) {
            CompletableFuture.delayedExecutor(SETTLE_MILLIS, TimeUnit.MILLISECONDS, background)
                    .execute(() -> runScheduled(campaign));
        }
    }

    /** The event only schedules the work, which reads on from its own cursor. So a failing projector never stops a command. */
    @EventHandler
    void on(EntryRecorded recorded, @SourceId String stream) {
        var campaign = new CampaignId(stream);
        if (newestInPlay.put(campaign, recorded.entry()) == null) {
            awaitPause(campaign, recorded.entry());
        }
    }

    private void awaitPause(CampaignId campaign, int entry) {
        CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, background)
                .execute(() -> {
                    if (newestInPlay.remove(campaign, entry)) {
                        schedule(campaign);
                    } else {
                        awaitPause(campaign, newestInPlay.getOrDefault(campaign, entry));
                    }
                });
    }

    void scheduleRebuild(CampaignId campaign) {
        if (damaged.add(campaign)) {
            LOG.warn("The read models of campaign {} are damaged, and are rebuilt", campaign.value());
        }
        schedule(campaign);
    }

    void catchUpUnlessBusy(CampaignId campaign) {
        if (!busy.contains(campaign)) {
            catchUp(campaign);
        }
    }

    Timeline timelineOf(CampaignId campaign) {
        return ledger.streams().get(campaign).timeline();
    }

    private void runScheduled(CampaignId campaign) {
        scheduled.remove(campaign);
        try {
            // A stop must not wait for each queued campaign to be read.
            stopIfClosed(0);
            if (damaged.remove(campaign)) {
                rebuild(campaign, this::stopIfClosed);
            } else {
                catchUp(campaign);
            }
        } catch (RefusedException | CancellationException goneOrClosed) {
            LOG.debug("Campaign {} is not caught up with", campaign.value());
        } catch (RuntimeException e) {
            LOG.warn("The read models of campaign {} are behind; the next read tries again", campaign.value(), e);
        }
    }

    private void catchUp(CampaignId campaign) {
        exclusively(campaign, (game, timeline) -> {
            storeOf(campaign).catchUp(game, timeline, this::stopIfClosed);
            return true;
        });
    }

    private <T> T asLongJob(CampaignId campaign, BiFunction<Game, Timeline, T> work) {
        return exclusively(campaign, (game, timeline) -> {
            busy.add(campaign);
            try {
                return work.apply(game, timeline);
            } finally {
                busy.remove(campaign);
            }
        });
    }

    /** The stream is read under the lock, so that no process moves the rows back. */
    private <T> T exclusively(CampaignId campaign, BiFunction<Game, Timeline, T> work) {
        return database.exclusively(campaign.readModelLock(), () -> {
            Timeline timeline = timelineOf(campaign);
            return work.apply(ledger.games().of(timeline.today()), timeline);
        });
    }

    private void stopIfClosed(int entry) {
        if (background.isShutdown()) {
            throw new CancellationException("Stopped at entry " + entry);
        }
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
