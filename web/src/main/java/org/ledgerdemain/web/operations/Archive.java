package org.ledgerdemain.web.operations;

import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.projections.ReadModels;
import jakarta.inject.Singleton;

/** The owner's say over a whole campaign. Open pages and streams hear of each change. */
@Singleton
record Archive(Ledger ledger, ReadModels views, Bell bell) {
    void setArchived(CampaignId campaign, boolean archived) {
        ledger.roll().setArchived(campaign, archived);
        bell.ring(campaign);
    }

    void delete(CampaignId campaign) {
        views.delete(campaign);
        bell.ring(campaign);
    }
}
