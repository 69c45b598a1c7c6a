package org.ledgerdemain.projections.delivery;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.SubscribingEventProcessor;
import org.axonframework.messaging.annotation.SourceId;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;

/**
 * Says that a campaign has changed, and no more: a listener reads on by itself. Listeners run away from the command's
 * thread and from each other, and all the rings that come while one is running wake it just once more.
 */
public final class Bell {
    private final Map<CampaignId, PSet<Chore>> listeners = new ConcurrentHashMap<>();
    private final List<Runnable> onNewCampaign = new CopyOnWriteArrayList<>();

    public Bell(Ledger ledger) {
        SubscribingEventProcessor.builder()
                .name("bell")
                .messageSource(ledger.store().events())
                .eventHandlerInvoker(
                        SimpleEventHandlerInvoker.builder().eventHandlers(this).build())
                .build()
                .start();
    }

    /** Returns the way to stop listening. */
    public Runnable listen(CampaignId campaign, Runnable onNewEntry) {
        var chore = new Chore(onNewEntry);
        listeners.merge(campaign, HashTreePSet.singleton(chore), PSet::plusAll);
        return () -> listeners.computeIfPresent(
                campaign, (id, chores) -> chores.equals(Set.of(chore)) ? null : chores.minus(chore));
    }

    /** For a change that is no entry, such as a revoked key. */
    public void ring(CampaignId campaign) {
        listeners.getOrDefault(campaign, HashTreePSet.empty()).forEach(Chore::ask);
    }

    /** The listener is called on the command's thread, and must only hand on. */
    void listenForCampaigns(Runnable listener) {
        onNewCampaign.add(listener);
    }

    @EventHandler
    void on(EntryRecorded recorded, @SourceId String stream, UnitOfWork<?> unit) {
        unit.root().afterCommit(done -> {
            ring(new CampaignId(stream));
            if (recorded.entry() == 1) {
                onNewCampaign.forEach(Runnable::run);
            }
        });
    }
}
