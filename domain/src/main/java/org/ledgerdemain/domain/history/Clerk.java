package org.ledgerdemain.domain.history;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.dice.DiceSource;

/** Decides any instruction on a timeline. The real command and its preview both come here. */
public final class Clerk {
    private Clerk() {}

    public static Outcome decide(Game game, Timeline timeline, Author author, Instruction instruction, Dice dice) {
        if (instruction.command() instanceof RollingCommand rolling && rolling.roll() == null) {
            // The die is thrown only for a command that will be accepted: a roll is made once (C6).
            Outcome trial = preview(game, timeline, author, instruction);
            return trial instanceof Outcome.AwaitingDie
                    ? decide(
                            game,
                            timeline,
                            author,
                            instruction.with(rolling.withRoll(dice.roll(rolling.sides()))),
                            DiceSource.SERVER)
                    : trial;
        }
        return decide(game, timeline, author, instruction, DiceSource.TYPED);
    }

    /** The same decision, with no die rolled. */
    public static Outcome preview(Game game, Timeline timeline, Author author, Instruction instruction) {
        if (instruction.command() instanceof RollingCommand rolling && rolling.roll() == null) {
            Outcome anyRoll = decide(game, timeline, author, instruction.with(rolling.withRoll(1)), DiceSource.TYPED);
            return anyRoll instanceof Outcome.Accepted accepted
                    ? new Outcome.AwaitingDie(
                            new Step(instruction, List.of(), accepted.step().overrides()), rolling.sides())
                    : anyRoll;
        }
        return decide(game, timeline, author, instruction, DiceSource.TYPED);
    }

    private static Outcome decide(
            Game game, Timeline timeline, Author author, Instruction instruction, DiceSource dice) {
        Optional<Refusal> forbidden = Permissions.objection(author, instruction, timeline);
        if (forbidden.isPresent()) {
            return new Outcome.Refused(forbidden.get());
        }
        if (timeline.size() >= Limits.ENTRIES) {
            return new Outcome.Refused(Refusal.LIMIT_REACHED.because(
                    "A campaign holds up to {} entries. Start a new one, and enter the casters as they stand.",
                    Limits.ENTRIES));
        }
        try {
            if (instruction.command() instanceof HistoryCommand history) {
                Mending mending = history.mend(game, timeline, instruction);
                var step = new Step(instruction.with(mending.command()), List.of(mending.event()), List.of());
                return mending.conflicts().isEmpty()
                        ? new Outcome.Accepted(step)
                        : new Outcome.Conflicted(step, mending.conflicts());
            }
            GameCommand filled =
                    new Blanks(timeline, timeline.today()).fill((GameCommand) instruction.command(), List.of());
            return new Outcome.Accepted(Step.take(game, timeline.today(), instruction.with(filled), dice));
        } catch (RefusedException refused) {
            return new Outcome.Refused(refused.refusal());
        }
    }
}
