package org.ledgerdemain.application.notifications;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.SubscribingEventProcessor;
import org.axonframework.messaging.annotation.SourceId;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.jdbi.v3.core.JdbiException;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.store.Peers;
import org.ledgerdemain.domain.Ids;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * Says that a campaign has changed, in this process or another, and no more: a listener reads on by itself. Listeners
 * run away from the command's thread and from each other, and all the notices that come while one is running wake it just once more.
 */
public final class ChangeNotifier {
    private static final String SUBSCRIBERS = "subscribers of ";
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    private final Peers peers;
    private final Map<CampaignId, PSet<CoalescingTask>> listeners = new ConcurrentHashMap<>();
    private final List<Consumer<CampaignId>> onSubscribers = new CopyOnWriteArrayList<>();
    private final Set<String> unsent = ConcurrentHashMap.newKeySet();
    private final CoalescingTask broadcaster = new CoalescingTask(this::broadcast);

    public ChangeNotifier(Ledger ledger, Peers peers) {
        this.peers = peers;
        peers.listen(this::hear, () -> listeners.values().forEach(tasks -> tasks.forEach(CoalescingTask::request)));
        SubscribingEventProcessor.builder()
                .name("change-notifier")
                .messageSource(ledger.store().events())
                .eventHandlerInvoker(
                        SimpleEventHandlerInvoker.builder().eventHandlers(this).build())
                .build()
                .start();
    }

    /** Returns the way to stop listening. */
    public Runnable listen(CampaignId campaign, Runnable onNewEntry) {
        var task = new CoalescingTask(onNewEntry);
        listeners.merge(campaign, HashTreePSet.singleton(task), PSet::plusAll);
        return () -> listeners.computeIfPresent(
                campaign, (id, tasks) -> tasks.equals(Set.of(task)) ? null : tasks.minus(task));
    }

    /** For a change that is no entry, such as a revoked key. */
    public void publish(CampaignId campaign) {
        spread(campaign.value());
    }

    /** The campaign is new, or has a subscriber that is new or is to be tried at once. */
    public void publishSubscribersChanged(CampaignId campaign) {
        spread(SUBSCRIBERS + campaign.value());
    }

    /** The listener may be called on a command's thread, and must only hand on. */
    public void listenForSubscribers(Consumer<CampaignId> listener) {
        onSubscribers.add(listener);
    }

    @EventHandler
    void on(EntryRecorded recorded, @SourceId String stream, UnitOfWork<?> unit) {
        unit.root().afterCommit(done -> {
            publish(new CampaignId(stream));
            if (recorded.entry() == 1) {
                publishSubscribersChanged(new CampaignId(stream));
            }
        });
    }

    private void spread(String news) {
        hear(news);
        if (!peers.equals(Peers.NONE)) {
            unsent.add(news);
            broadcaster.request();
        }
    }

    private void hear(String news) {
        if (news.startsWith(SUBSCRIBERS)) {
            onSubscribers.forEach(listener -> listener.accept(new CampaignId(news.substring(SUBSCRIBERS.length()))));
        } else if (Ids.isWellFormed(news)) {
            listeners.getOrDefault(new CampaignId(news), HashTreePSet.empty()).forEach(CoalescingTask::request);
        }
    }

    private void broadcast() {
        for (String news : List.copyOf(unsent)) {
            unsent.remove(news);
            try {
                peers.tell(news);
            } catch (JdbiException databaseIsAway) {
                unsent.add(news);
                broadcaster.requestIn(BETWEEN_TRIES);
                return;
            }
        }
    }
}
