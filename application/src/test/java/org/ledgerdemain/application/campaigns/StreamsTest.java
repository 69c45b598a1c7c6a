package org.ledgerdemain.application.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.application.Office.refusalOf;

import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.memory.HeapBudget;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Table;

class StreamsTest {
    private final Office office = Office.SHARED;
    private final CampaignId id = office.withIlsa();

    @Test
    void aCampaignThatIsDeletedWhileItIsReadIsNotFound() {
        Streams streams = overtakenBy(() -> office.ledger.delete(id));

        assertThat(refusalOf(() -> streams.get(id)).type()).isEqualTo(Refusal.NOT_FOUND);
    }

    @Test
    void aCampaignThatIsReplacedWhileItIsReadIsTheNewOne() {
        Streams streams = overtakenBy(() -> {
            office.ledger.delete(id);
            office.ledger.start(id, Table.GM, Office.starting("Second"), null);
        });

        assertThat(streams.get(id).timeline().size()).isEqualTo(1);
    }

    /** The other work happens once, after the list of campaigns is read and before the events are. */
    private Streams overtakenBy(Runnable otherWork) {
        var done = new AtomicBoolean();
        Object events = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {EventStore.class}, (proxy, method, arguments) -> {
                    if (!done.getAndSet(true)) {
                        otherWork.run();
                    }
                    return method.invoke(office.ledger.store().events(), arguments);
                });
        return new Streams(
                (EventStore) events,
                office.ledger.store()::isIntact,
                office.ledger.campaigns(),
                office.database,
                new HeapBudget(Long.MAX_VALUE / 2));
    }
}
