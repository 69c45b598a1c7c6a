package org.ledgerdemain.application.proposals;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;

/**
 * Commands that a player asks of the GM. They are approved together, as a loan and what it is to pay for.
 *
 * @param reason the GM's, for declining
 * @param entries those that its approval recorded
 */
public record Proposal(
        String id,
        Author by,
        List<Instruction> commands,
        ProposalStatus status,
        @Nullable String reason,
        List<Integer> entries) {
    public static boolean isProposable(Class<? extends Command> command) {
        return command.isAnnotationPresent(Proposable.class);
    }

    /** To try what an approval would do. The player's id stays, so that a secret of their own is none to them. */
    public static Author withGmRights(Author player) {
        return new Author(player.id(), player.name(), Role.GM, player.casters());
    }

    /** The entries of the approval carry this, so the record itself says that it is approved. Stored entries depend on its form. */
    String idempotencyKey() {
        return id + "-0";
    }

    Proposal withEntriesIn(CampaignStream stream) {
        List<Integer> made = stream.idempotencyKeys().entriesOf(idempotencyKey()).stream()
                .filter(entry -> stream.timeline().chronicle().entry(entry).by().isGm())
                .toList();
        return made.isEmpty() ? this : new Proposal(id, by, commands, ProposalStatus.APPROVED, null, made);
    }
}
