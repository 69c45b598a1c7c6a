package org.ledgerdemain.application.campaigns;

import org.axonframework.modelling.command.TargetAggregateIdentifier;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;

/**
 * An instruction on its way to a campaign: the message on Axon's command bus.
 *
 * @param expectedEntry the entry that must still be the newest
 * @param expectedDay the game day that it must still be
 */
public record Submission(
        CampaignId campaign,
        Author author,
        Instruction instruction,
        @Nullable Idempotency idempotency,
        @Nullable Integer expectedEntry,
        @Nullable Integer expectedDay) {
    public Submission(
            CampaignId campaign,
            Author author,
            Instruction instruction,
            @Nullable Idempotency idempotency,
            @Nullable Integer expectedEntry) {
        this(campaign, author, instruction, idempotency, expectedEntry, null);
    }

    public static Submission of(CampaignId campaign, Author author, Instruction instruction) {
        return new Submission(campaign, author, instruction, null, null);
    }

    @TargetAggregateIdentifier
    String aggregate() {
        return campaign.value();
    }
}
