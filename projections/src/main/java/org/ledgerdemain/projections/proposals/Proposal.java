package org.ledgerdemain.projections.proposals;

import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.projections.secrecy.Mentions;

/**
 * Commands that wait for the GM's say. They are approved together, as a loan and what it is to pay for.
 *
 * @param declined it then stays until its player has seen that
 */
public record Proposal(String id, Author by, List<Instruction> commands, boolean declined) {
    private static final Set<String> ASKABLE =
            Set.of("Borrow", "BeginResearch", "ResumeProject", "RecordBook", "TakeApprentice");

    public static boolean isAskable(String command) {
        return ASKABLE.contains(command);
    }

    /** A player asks only about their own casters, and never for an override. */
    static boolean isAskable(Author player, Instruction instruction, Campaign campaign) {
        return player.role() == Role.PLAYER
                && instruction.override() == null
                && isAskable(Catalog.nameOf(instruction.command().getClass()).value())
                && Mentions.all(instruction.command())
                        .flatMap(id -> id.concerns(campaign))
                        .anyMatch(player.casters()::contains);
    }
}
