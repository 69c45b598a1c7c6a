package org.ledgerdemain.web.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.BadEntry;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.web.terminal.TerminalProgress;

/**
 * What came of checking a campaign in the service's own store.
 *
 * @param head the chain hash of the newest entry
 * @param firstBadEntry where the chain breaks, and {@code problem} how
 * @param doubts the entries whose events today's rules do not bear out
 * @param faultyRows how many rows of the read models differ from a fresh replay; a rebuild mends them
 * @param sealedEntry the entry that the given seal closes
 */
public record StoreCheck(
        boolean sound,
        int entries,
        String head,
        @Nullable Integer firstBadEntry,
        @Nullable String problem,
        List<Integer> doubts,
        long faultyRows,
        @Nullable Integer sealedEntry) {
    public static StoreCheck of(Ledger ledger, ReadModels views, CampaignId campaign, @Nullable String seal) {
        CampaignStream stream = ledger.streams().get(campaign);
        int entries = stream.timeline().size();
        long faultyRows;
        try (var progress = new TerminalProgress("Comparing")) {
            faultyRows = views.faults(campaign, entry -> progress.reach(entry, entries));
        }
        try (var progress = new TerminalProgress("Checking")) {
            Verifier.Verified verified = Verifier.verify(ledger, stream, entry -> progress.reach(entry, entries));
            Integer sealed = Optional.ofNullable(seal)
                    .flatMap(verified::sealedBy)
                    .map(Entry::number)
                    .orElse(null);
            String problem = seal != null && sealed == null
                    ? "No game session of this campaign has that seal."
                    : faultyRows > 0 ? "The read models differ from the entries. Rebuild them." : null;
            return new StoreCheck(
                    problem == null, entries, stream.head(), null, problem, verified.doubts(), faultyRows, sealed);
        } catch (BadEntry bad) {
            return new StoreCheck(
                    false, entries, stream.head(), bad.entry(), bad.getMessage(), List.of(), faultyRows, null);
        }
    }

    /** The way out when the read models are at fault. */
    public static void rebuild(Ledger ledger, ReadModels views, CampaignId campaign) {
        int entries = ledger.streams().get(campaign).timeline().size();
        try (var progress = new TerminalProgress("Rebuilding")) {
            views.rebuild(campaign, entry -> progress.reach(entry, entries));
        }
    }
}
