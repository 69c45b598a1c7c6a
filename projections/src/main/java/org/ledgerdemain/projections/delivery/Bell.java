package org.ledgerdemain.projections.delivery;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.SubscribingEventProcessor;
import org.axonframework.messaging.annotation.SourceId;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntryRecorded;

/**
 * Says that a campaign has changed, and no more: a listener reads on by itself. Listeners run away from the command's
 * thread and from each other, and all the rings that come while one is running wake it just once more.
 */
public final class Bell {
    private record Listener(CampaignId campaign, Chore chore) {}

    private final Set<Listener> listeners = ConcurrentHashMap.newKeySet();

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
        var listener = new Listener(campaign, new Chore(onNewEntry));
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** For a change that is no entry, such as a revoked key. */
    public void ring(CampaignId campaign) {
        listeners.stream()
                .filter(listener -> listener.campaign().equals(campaign))
                .forEach(listener -> listener.chore().ask());
    }

    @EventHandler(payloadType = EntryRecorded.class)
    void on(UnitOfWork<?> unit, @SourceId String stream) {
        unit.root().afterCommit(done -> ring(new CampaignId(stream)));
    }
}
