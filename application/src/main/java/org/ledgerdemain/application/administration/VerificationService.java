package org.ledgerdemain.application.administration;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.BadEntry;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.history.Entry;

/** Checks a campaign in the service's own store, and mends its read models. */
public record VerificationService(Ledger ledger, ReadModelStore readModels, Function<String, Progress> progressOf) {
    public StoreCheck verify(CampaignId campaign, @Nullable String seal) {
        CampaignStream stream = ledger.streams().get(campaign);
        int entries = stream.timeline().size();
        long faultyRows;
        try (Progress progress = progressOf.apply("Comparing")) {
            faultyRows = readModels.faults(campaign, entry -> progress.reach(entry, entries));
        }
        try (Progress progress = progressOf.apply("Checking")) {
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

    public void rebuild(CampaignId campaign) {
        int entries = ledger.streams().get(campaign).timeline().size();
        try (Progress progress = progressOf.apply("Rebuilding")) {
            readModels.rebuild(campaign, entry -> progress.reach(entry, entries));
        }
    }
}
