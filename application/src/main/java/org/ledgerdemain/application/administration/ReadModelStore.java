package org.ledgerdemain.application.administration;

import java.util.function.IntConsumer;
import org.ledgerdemain.application.campaigns.CampaignId;

/** What the use cases need of the read models, which lie in the next module. The progress hears how many entries are done. */
public interface ReadModelStore {
    /** How many of a campaign's rows differ from a fresh fold. */
    long faults(CampaignId campaign, IntConsumer progress);

    void rebuild(CampaignId campaign, IntConsumer progress);
}
