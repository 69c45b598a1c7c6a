package org.ledgerdemain.domain.subscribers;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.HistoryCorrected;

/**
 * Which events a subscriber wants. A correction passes along with any event that it retracts or asserts.
 *
 * @param types their names; with none, every event passes
 */
public record EventFilter(List<String> types) {
    public static final EventFilter ALL = new EventFilter(List.of());

    public boolean passes(Event event) {
        return types.isEmpty()
                || Stream.of(Stream.of(event), retracted(event), asserted(event))
                        .flatMap(Function.identity())
                        .anyMatch(it ->
                                types.contains(Catalog.nameOf(it.getClass()).value()));
    }

    static Stream<Event> asserted(Event event) {
        return event instanceof HistoryCorrected correction
                ? correction.amendments().stream()
                        .flatMap(amendment -> amendment.asserted().stream())
                        .flatMap(step -> step.events().stream())
                : Stream.of(event);
    }

    static Stream<Event> retracted(Event event) {
        return event instanceof HistoryCorrected correction
                ? correction.amendments().stream().flatMap(amendment -> amendment.retracted().stream())
                : Stream.empty();
    }
}
