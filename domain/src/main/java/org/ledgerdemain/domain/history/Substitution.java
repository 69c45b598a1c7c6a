package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.secrecy.Source;

/**
 * Decides the new commands that a correction puts in an entry's place. They bring their own dice (C6).
 *
 * @param sent the correction, whose secrecy and override cover the commands in it
 */
record Substitution(Game game, Timeline timeline, Instruction sent) {
    List<Step> decide(int entry, List<Instruction> commands, Campaign before) {
        List<Step> former = formerSteps(entry);
        boolean secret = sent.secret() || isSecret(entry);
        var steps = new ArrayList<Step>();
        Campaign state = before;
        for (Instruction given : commands) {
            List<Instruction> rest = commands.subList(steps.size() + 1, commands.size());
            GameCommand filled =
                    new Blanks(game, timeline, state).fill(gameCommand(given), unclaimed(former, given, rest));
            Step step = take(state, (secret ? given.inSecret() : given).with(filled), diceOf(filled, former));
            step.unrolledDice().ifPresent(due -> {
                throw DieRolled.NEEDS_A_DIE
                        .because(
                                "A correction never rolls. Roll {}d{} for the duration and give each die in rolls, or give its turns.",
                                due.count(),
                                due.sides())
                        .raise();
            });
            steps.add(step);
            state = step.applyTo(state, Source.of(entry));
        }
        return List.copyOf(steps);
    }

    /** What takes the place of a secret is secret too. */
    boolean isSecret(int entry) {
        return formerSteps(entry).stream().anyMatch(step -> step.command().secret());
    }

    private List<Step> formerSteps(int entry) {
        Chronicle chronicle = timeline.chronicle();
        return chronicle.has(entry)
                ? Stream.concat(chronicle.lastStepsOf(entry).stream(), chronicle.recordedSteps(entry).stream())
                        .toList()
                : List.of();
    }

    /** The correction's override shows only on a command that needs it. */
    private Step take(Campaign state, Instruction instruction, DiceSource dice) {
        String override = sent.override();
        if (override == null || instruction.override() != null) {
            return Step.take(game, state, instruction, dice);
        }
        Step step = Step.take(game, state, instruction.overriding(override), dice);
        return step.overrides().isEmpty() ? new Step(instruction, step.events(), List.of()) : step;
    }

    private static GameCommand gameCommand(Instruction given) {
        if (given.command() instanceof GameCommand command) {
            return command;
        }
        throw Refusal.INVALID_FIELD
                .because("A correction holds commands of the game, not another correction. Send that by itself.")
                .raise();
    }

    /** The former commands whose id this one may take over: not those that a command still to come carries on. */
    private static List<Command> unclaimed(List<Step> former, Instruction given, List<Instruction> rest) {
        return former.stream()
                .map(step -> step.command().command())
                .filter(old -> carriesOn(given, old) || rest.stream().noneMatch(later -> carriesOn(later, old)))
                .toList();
    }

    /** Whether it makes the same thing: it gives that id, or is the old command but for the id. */
    private static boolean carriesOn(Instruction given, Command old) {
        if (given.command() instanceof MakingCommand making && old instanceof MakingCommand made) {
            Id id = requireNonNull(made.madeId());
            return making.madeId() == null ? making.withId(id.value()).equals(made) : id.equals(making.madeId());
        }
        return false;
    }

    /** A server's roll that is kept stays the server's. */
    private static DiceSource diceOf(GameCommand command, List<Step> former) {
        return former.stream()
                .filter(step -> step.command().command().equals(command))
                .map(Step::dice)
                .findFirst()
                .orElse(DiceSource.TYPED);
    }
}
