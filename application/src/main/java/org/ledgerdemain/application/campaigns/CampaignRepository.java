package org.ledgerdemain.application.campaigns;

import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.EventSourcedAggregate;
import org.axonframework.eventsourcing.EventSourcingRepository;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.axonframework.modelling.command.inspection.AggregateModel;
import org.ledgerdemain.application.store.Store;

/** Hands Axon the cached stream, brought up to date, as a snapshot: a command costs the same however long the history. */
final class CampaignRepository extends EventSourcingRepository<CampaignAggregate> {
    private final Streams streams;
    private final CampaignList campaigns;

    CampaignRepository(
            EventStore events, AggregateModel<CampaignAggregate> model, Streams streams, CampaignList campaigns) {
        super(EventSourcingRepository.builder(CampaignAggregate.class)
                .eventStore(events)
                .aggregateModel(model));
        this.streams = streams;
        this.campaigns = campaigns;
    }

    @Override
    protected DomainEventStream readEvents(String campaign) {
        CampaignStream stream = streams.get(new CampaignId(campaign));
        return DomainEventStream.of(new GenericDomainEventMessage<>(
                Store.AGGREGATE, campaign, stream.lastSequence(), new CampaignAggregate(stream)));
    }

    /** Axon calls this inside the transaction that appends the events. */
    @Override
    protected void doSaveWithLock(EventSourcedAggregate<CampaignAggregate> campaign) {
        int added = campaign.invoke(CampaignAggregate::added);
        if (added > 0) {
            CampaignStream grown = campaign.invoke(CampaignAggregate::stream);
            streams.requireRoomFor(grown);
            campaigns.advance(grown, added);
        }
    }
}
