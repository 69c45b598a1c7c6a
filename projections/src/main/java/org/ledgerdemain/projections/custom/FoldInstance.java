package org.ledgerdemain.projections.custom;

import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.subscribers.Fold;

/** A {@link Fold} and its state. */
final class FoldInstance<S> implements Instance {
    private final Fold<S> fold;
    private S state;

    FoldInstance(Fold<S> fold) {
        this.fold = fold;
        this.state = fold.initial();
    }

    @Override
    public boolean reset() {
        state = fold.initial();
        return true;
    }

    @Override
    public void handle(Event event, Beat beat) {
        state = fold.evolve(state, event);
    }

    @Override
    public Object result() {
        return fold.result(state);
    }
}
