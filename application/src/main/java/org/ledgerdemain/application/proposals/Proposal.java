package org.ledgerdemain.application.proposals;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;

/**
 * Commands that a player asks of the GM. They are approved together, as a loan and what it is to pay for.
 *
 * @param reason what the GM said with their answer, or why it lapsed
 * @param entries those that its approval recorded
 * @param onOtherTerms whether those are not just what was asked for
 */
public record Proposal(
        String id,
        Author by,
        List<Instruction> commands,
        ProposalStatus status,
        @Nullable String reason,
        List<Integer> entries,
        boolean onOtherTerms) {
    static Proposal waiting(String id, Author by, List<Instruction> commands) {
        return new Proposal(id, by, commands, ProposalStatus.WAITING, null, List.of(), false);
    }

    public boolean waits() {
        return status == ProposalStatus.WAITING;
    }

    public boolean isSecret() {
        return commands.stream().anyMatch(Instruction::secret);
    }

    public static boolean isProposable(Class<? extends Command> command) {
        return command.isAnnotationPresent(Proposable.class);
    }

    /** To try what an approval would do. The player's id stays, so that a secret of their own is none to them. */
    public static Author withGmRights(Author player) {
        return new Author(player.id(), player.name(), Role.GM, player.casters());
    }

    /** The author of its entries. */
    Author approvedBy(Author gm) {
        return new Author(
                gm.id(),
                gm.name(),
                gm.role(),
                gm.casters(),
                by.reaction(),
                isSecret() && by.reaction() == null ? by.id() : null);
    }

    /**
     * What an approval on these terms records. An entry with no note of its own names who proposed it. Terms that say
     * nothing of secrecy keep that of the proposal.
     */
    List<Instruction> toRecord(List<Instruction> terms) {
        boolean allSecret = isSecret() && terms.stream().noneMatch(Instruction::secret);
        return terms.stream()
                .map(it -> new Instruction(
                        it.command(),
                        requireNonNullElse(it.note(), "Proposed by " + by.name()),
                        allSecret || it.secret(),
                        it.override()))
                .toList();
    }

    /** The entries of the approval carry this, so the record itself says that it is approved. Stored entries depend on its form. */
    Idempotency approvalOn(List<Instruction> terms, Json json) {
        return requireNonNull(Idempotency.of(approvalKeyOf(id), json.stored().valueToTree(toRecord(terms))));
    }

    Proposal withEntriesIn(CampaignStream stream, Json json) {
        List<Integer> made = entriesOf(id, stream);
        return made.isEmpty()
                ? this
                : new Proposal(
                        id,
                        by,
                        commands,
                        ProposalStatus.APPROVED,
                        reason,
                        made,
                        !stream.idempotencyKeys().hasAnswered(approvalOn(commands, json)));
    }

    Proposal lapsed() {
        return new Proposal(
                id,
                by,
                commands,
                ProposalStatus.WITHDRAWN,
                "It lapsed when its player's key was revoked.",
                List.of(),
                false);
    }

    /** Those that approved the proposal of this id. A player can work out the key, so only a GM's count. */
    static List<Integer> entriesOf(String id, CampaignStream stream) {
        return stream.idempotencyKeys().entriesOf(approvalKeyOf(id)).stream()
                .filter(entry -> stream.timeline().chronicle().entry(entry).by().isGm())
                .toList();
    }

    private static String approvalKeyOf(String id) {
        return id + "-0";
    }
}
