package org.ledgerdemain.projections;

import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;

/** Who looks at which campaign, at which moment of which timeline. */
public record Viewpoint(CampaignId campaign, Author reader, Moment moment, History history) {
    public static Viewpoint today(CampaignId campaign, Author reader) {
        return new Viewpoint(campaign, reader, Moment.NOW, History.CORRECTED);
    }
}
