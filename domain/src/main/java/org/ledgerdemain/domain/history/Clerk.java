package org.ledgerdemain.domain.history;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casting.CastCommand;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.dice.DiceSource;

/** Decides any instruction on a timeline. The real command and its preview both come here. */
public final class Clerk {
    private Clerk() {}

    public static Outcome decide(Game game, Timeline timeline, Author author, Instruction instruction, Dice dice) {
        // Dice are thrown only for a command that will be accepted: a roll is made once (C6).
        Outcome trial = tryOut(game, timeline, author, instruction, timeline.today());
        if (trial instanceof Outcome.AwaitingDie awaiting) {
            var rolling = (RollingCommand) instruction.command();
            return take(
                    game,
                    timeline,
                    instruction.with(rolling.withRoll(dice.roll(awaiting.sides()))),
                    DiceSource.SERVER,
                    timeline.today());
        }
        if (trial instanceof Outcome.Accepted accepted
                && accepted.step().command().command() instanceof CastCommand cast) {
            return accepted.step()
                    .unrolledDice()
                    .map(due -> IntStream.range(0, due.count())
                            .mapToObj(die -> dice.roll(due.sides()))
                            .toList())
                    .map(rolls -> take(
                            game,
                            timeline,
                            instruction.with(cast.filledIn(cast.effect(), rolls)),
                            DiceSource.SERVER,
                            timeline.today()))
                    .orElse(trial);
        }
        return trial;
    }

    /** The same decision, with no die rolled. It tells a player nothing that they learn only by really trying (C19). */
    public static Outcome preview(Game game, Timeline timeline, Author author, Instruction instruction) {
        return tryOut(
                game,
                timeline,
                author,
                instruction,
                !author.isGm() && instruction.command() instanceof GameCommand command
                        ? command.asPlayersForesee(timeline.today()).orElse(timeline.today())
                        : timeline.today());
    }

    private static Outcome tryOut(
            Game game, Timeline timeline, Author author, Instruction instruction, Campaign today) {
        Optional<Refusal> forbidden = Permissions.objection(author, instruction, timeline);
        if (forbidden.isPresent()) {
            return new Outcome.Refused(forbidden.get());
        }
        if (timeline.size() >= Limits.ENTRIES) {
            return new Outcome.Refused(Refusal.LIMIT_REACHED.because(
                    "A campaign holds up to {} entries. Start a new one, and enter the casters as they stand.",
                    Limits.ENTRIES));
        }
        if (instruction.command() instanceof RollingCommand rolling && rolling.roll() == null) {
            Outcome anyRoll = take(game, timeline, instruction.with(rolling.withRoll(1)), DiceSource.TYPED, today);
            return anyRoll instanceof Outcome.Accepted accepted
                    ? new Outcome.AwaitingDie(
                            new Step(instruction, List.of(), accepted.step().overrides()), rolling.sides())
                    : anyRoll;
        }
        return take(game, timeline, instruction, DiceSource.TYPED, today);
    }

    private static Outcome take(
            Game game, Timeline timeline, Instruction instruction, DiceSource dice, Campaign today) {
        try {
            if (instruction.command() instanceof HistoryCommand history) {
                Mending mending = history.mend(game, timeline, instruction);
                var step = new Step(instruction.with(mending.command()), List.of(mending.event()), List.of());
                return mending.conflicts().isEmpty()
                        ? new Outcome.Accepted(step)
                        : new Outcome.Conflicted(step, mending.conflicts());
            }
            GameCommand filled = new Blanks(game, timeline, today).fill((GameCommand) instruction.command(), List.of());
            return new Outcome.Accepted(Step.take(game, today, instruction.with(filled), dice));
        } catch (RefusedException refused) {
            return new Outcome.Refused(refused.refusal());
        }
    }
}
