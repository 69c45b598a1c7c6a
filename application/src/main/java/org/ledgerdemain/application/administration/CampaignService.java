package org.ledgerdemain.application.administration;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.notifications.ChangeNotifier;

/** What is done to a whole campaign, and is no entry in it. Open pages and streams hear of each change. */
public record CampaignService(
        Ledger ledger, Keys keys, ChangeNotifier notifier, Function<String, Progress> progressOf) {
    /** The campaign keeps its id unless another is given. */
    public CampaignStream importExport(InputStream export, @Nullable CampaignId as) throws IOException {
        try (Progress progress = progressOf.apply("Importing")) {
            return Import.run(ledger, export, as, (header, entry) -> progress.reach(entry, header.entries()));
        }
    }

    public void setArchived(CampaignId campaign, boolean archived) {
        ledger.campaigns().setArchived(campaign, archived);
        notifier.publish(campaign);
    }

    public void delete(CampaignId campaign) {
        ledger.delete(campaign);
        notifier.publish(campaign);
    }

    public void revokeKey(CampaignId campaign, String id) {
        keys.revoke(campaign, id);
        notifier.publish(campaign);
    }
}
