package org.ledgerdemain.web.operations;

import jakarta.inject.Singleton;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.delivery.Bell;

/** The owner's say over a whole campaign. Open pages and streams hear of each change. */
@Singleton
record Archive(Ledger ledger, ReadModels views, Bell bell) {
    void setArchived(CampaignId campaign, boolean archived) {
        ledger.campaigns().setArchived(campaign, archived);
        bell.ring(campaign);
    }

    void delete(CampaignId campaign) {
        views.delete(campaign);
        bell.ring(campaign);
    }
}
