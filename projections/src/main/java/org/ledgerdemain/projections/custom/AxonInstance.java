package org.ledgerdemain.projections.custom;

import java.util.Map;
import java.util.stream.StreamSupport;
import org.axonframework.common.ReflectionUtils;
import org.axonframework.common.annotation.AnnotationUtils;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.ResetHandler;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.store.Store;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.subscribers.AnnotatedProjection;

/** An {@link AnnotatedProjection}, whose methods Axon finds and calls. */
final class AxonInstance implements Instance {
    private final CampaignId campaign;
    private final AnnotatedProjection projection;
    private final AnnotationEventHandlerAdapter handlers;
    private long sequence;

    AxonInstance(CampaignId campaign, AnnotatedProjection projection) {
        this.campaign = campaign;
        this.projection = projection;
        this.handlers = new AnnotationEventHandlerAdapter(projection);
    }

    /** Axon would reset a class that has no handler for it by doing nothing, and all would then count twice. */
    @Override
    public boolean reset() {
        boolean resets = StreamSupport.stream(
                        ReflectionUtils.methodsOf(projection.getClass()).spliterator(), false)
                .anyMatch(method -> AnnotationUtils.isAnnotationPresent(method, ResetHandler.class));
        if (resets) {
            handlers.prepareReset();
            sequence = 0;
        }
        return resets;
    }

    @Override
    public void handle(Event event, Beat beat) throws Exception {
        Entry entry = beat.entry();
        handlers.handle(new GenericDomainEventMessage<>(
                Store.AGGREGATE,
                campaign.value(),
                sequence,
                event,
                Map.of("entry", entry.number(), "day", beat.time().day()),
                campaign.value() + "-" + sequence,
                entry.recordedAt()));
        sequence++;
    }

    @Override
    public Object result() {
        return projection.result();
    }
}
