package org.ledgerdemain.application.campaigns;

import java.util.List;
import org.axonframework.modelling.command.TargetAggregateIdentifier;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;

/**
 * Instructions on their way to a campaign: the message on Axon's command bus. They become consecutive entries, in one transaction.
 *
 * @param expectedEntry the entry that must still be the newest
 * @param expectedDay the game day that it must still be
 */
public record Submission(
        CampaignId campaign,
        Author author,
        List<Instruction> instructions,
        @Nullable Idempotency idempotency,
        @Nullable Integer expectedEntry,
        @Nullable Integer expectedDay) {
    public Submission {
        Check.size("commands", instructions, 1, Limits.BATCH_COMMANDS);
        // C6: a later command could otherwise have the roll thrown away, and made again.
        if (instructions.stream()
                .limit(instructions.size() - 1L)
                .anyMatch(it -> it.command() instanceof RollingCommand rolling && rolling.roll() == null)) {
            throw new InvalidField(
                    "commands",
                    "may leave a roll to the ledger only in the last one. Send what follows the roll afterwards");
        }
    }

    public Submission(
            CampaignId campaign,
            Author author,
            Instruction instruction,
            @Nullable Idempotency idempotency,
            @Nullable Integer expectedEntry) {
        this(campaign, author, List.of(instruction), idempotency, expectedEntry, null);
    }

    public static Submission of(CampaignId campaign, Author author, Instruction instruction) {
        return new Submission(campaign, author, instruction, null, null);
    }

    public Submission expecting(int entry) {
        return new Submission(campaign, author, instructions, idempotency, entry, expectedDay);
    }

    /** The first, which is usually the only one. */
    public Instruction instruction() {
        return instructions.get(0);
    }

    /** Among several instructions, a refusal says which one it is about. */
    public RefusedException refusing(int index, Refusal refusal) {
        String which = instructions.size() == 1
                ? ""
                : "Command " + (index + 1) + " of " + instructions.size() + " is refused, so none is recorded. ";
        return new Refusal(refusal.type(), which + refusal.detail(), refusal.shortfall(), refusal.faults()).raise();
    }

    @TargetAggregateIdentifier
    String aggregate() {
        return campaign.value();
    }
}
