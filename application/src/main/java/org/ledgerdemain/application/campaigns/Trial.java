package org.ledgerdemain.application.campaigns;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;

/**
 * One instruction decided with no die rolled and nothing recorded.
 *
 * @param after the timeline with the entry that it would make, if any
 */
public record Trial(Instruction instruction, Timeline before, Outcome outcome, Timeline after) {
    /** Each is tried on the timeline that those before it would leave. */
    public static List<Trial> inTurn(
            Game game, Timeline start, Author author, List<Instruction> instructions, Instant now) {
        var trials = new ArrayList<Trial>();
        Timeline before = start;
        for (Instruction instruction : instructions) {
            Outcome outcome = Clerk.preview(game, before, author, instruction);
            Step step = outcome instanceof Outcome.Accepted accepted
                    ? accepted.step()
                    : outcome instanceof Outcome.Conflicted conflicted
                            ? conflicted.step()
                            : outcome instanceof Outcome.AwaitingDie awaiting ? awaiting.step() : null;
            Timeline after = step == null ? before : before.plus(before.draft(step, author, now));
            trials.add(new Trial(instruction, before, outcome, after));
            before = after;
        }
        return trials;
    }

    public Optional<Refusal> refusal() {
        return outcome instanceof Outcome.Refused refused ? Optional.of(refused.refusal()) : Optional.empty();
    }

    Preview toPreview() {
        return new Preview(
                before,
                after,
                outcome instanceof Outcome.Conflicted conflicted ? conflicted.conflicts() : List.of(),
                outcome instanceof Outcome.AwaitingDie awaiting ? awaiting.sides() : null);
    }
}
