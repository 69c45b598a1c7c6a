package org.ledgerdemain.projections.proposals;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.secrecy.Audience;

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

    /** How its entries would read if it were approved now; empty if the rules would refuse one. It may tell secrets, so it is for a GM. */
    public String asItWouldRead(Game game, Timeline today, Author gm) {
        var words = new StringJoiner(" ");
        Timeline timeline = today;
        for (Instruction command : commands) {
            if (!(Clerk.preview(game, timeline, gm, command) instanceof Outcome.Accepted accepted)) {
                return "";
            }
            timeline = timeline.supposing(accepted.step(), gm);
            EntryView.of(game, timeline, timeline.size(), Audience.of(gm, timeline))
                    .ifPresent(entry -> words.add(entry.summary()));
        }
        return words.toString();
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
