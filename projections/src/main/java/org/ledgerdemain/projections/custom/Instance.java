package org.ledgerdemain.projections.custom;

import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.subscribers.AnnotatedProjection;
import org.ledgerdemain.domain.subscribers.CustomProjection;
import org.ledgerdemain.domain.subscribers.Fold;

/** A plugin's projection, with the state that it has come to in one campaign. */
interface Instance {
    static Instance of(CampaignId campaign, CustomProjection projection) {
        return projection instanceof Fold<?> fold
                ? new FoldInstance<>(fold)
                : new AxonInstance(campaign, (AnnotatedProjection) projection);
    }

    /** Goes back to before any event. False if it cannot, and a new one is needed. */
    boolean reset();

    void handle(Event event, Beat beat) throws Exception;

    Object result();
}
