package org.ledgerdemain.web.service;

import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.rulebooks.RulebookFiles;

/** Reads what the first page is likely to need, on a second core while HTTP starts. */
final class Preload {
    /** Ten years of weekly play. A longer campaign is read only when somebody asks for it. */
    private static final int LONGEST = 20_000;

    private Preload() {}

    /** It never fails: the request that needs the same meets the same fault, and reports it. */
    static CompletableFuture<?> begin(Ledger ledger, RulebookFiles rulebooks) {
        return CompletableFuture.runAsync(() -> {
                    ledger.campaigns().all().stream()
                            .filter(campaign -> !campaign.archived() && campaign.entries() <= LONGEST)
                            .max(Comparator.comparingInt(CampaignList.Listed::entries))
                            .ifPresent(campaign -> ledger.streams().get(campaign.id()));
                    rulebooks.builtIn().forEach(rulebooks::find);
                })
                .exceptionally(failure -> null);
    }
}
