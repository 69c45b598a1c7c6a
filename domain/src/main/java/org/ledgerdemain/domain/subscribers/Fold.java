package org.ledgerdemain.domain.subscribers;

import org.ledgerdemain.domain.Event;

/** A projection as a plain fold over events. Its state is of type {@code S}, and need not be immutable. */
public non-sealed interface Fold<S> extends CustomProjection {
    /** A new state, before any event. It is asked for again whenever the past changes. */
    S initial();

    S evolve(S state, Event event);

    /** What a reader gets, as JSON: any tree of records, lists, maps and values. */
    default Object result(S state) {
        return state;
    }
}
