package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casting.EffectEvent.DiceToRoll;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.secrecy.Source;
import org.ledgerdemain.domain.secrecy.StepSecrecy;

/** An accepted command, with its ids and dice filled in, and what came of it. */
public record Step(Instruction command, List<Event> events, List<OverriddenRule> overrides) {
    /** C11: a rule that the GM overrode. */
    public record OverriddenRule(String rule, String code) {
        static List<OverriddenRule> of(List<Refusal> breaches) {
            return breaches.stream()
                    .map(breach -> new OverriddenRule(
                            requireNonNull(breach.type().rule()), breach.type().code()))
                    .distinct()
                    .toList();
        }
    }

    /**
     * Decides a command of the game.
     *
     * @throws RefusedException if it is impossible, or breaches a rule without an override
     */
    static Step take(Game game, Campaign campaign, Instruction instruction, DiceSource dice) {
        Verdict verdict = game.decide(campaign, (GameCommand) instruction.command(), dice);
        if (instruction.override() == null && verdict.objection().isPresent()) {
            throw verdict.objection().get().raise();
        }
        if (verdict instanceof Verdict.Possible possible) {
            return new Step(instruction, possible.events(), OverriddenRule.of(possible.breaches()));
        }
        throw ((Verdict.Impossible) verdict).refusal().raise();
    }

    /** Folds the step into the state, and notes there what it leaves secret. */
    Campaign applyTo(Campaign before, Source source, List<Event> told) {
        return secrecy(source, before, before.evolve(events)).noted(told);
    }

    Campaign applyTo(Campaign before, Source source) {
        return applyTo(before, source, List.of());
    }

    StepSecrecy secrecy(Source source, Campaign before, Campaign after) {
        return new StepSecrecy(source, command.secret(), command.command(), events, before, after);
    }

    public Optional<DieRolled> die() {
        return Lists.only(DieRolled.class, events).findFirst();
    }

    /** C17: the dice of a duration that the step started without them. */
    Optional<DiceToRoll> unrolledDice() {
        return Lists.only(EffectStarted.class, events)
                .findFirst()
                .map(EffectStarted::dice)
                .filter(any -> die().isEmpty());
    }

    Verdict decideAgain(Game game, Campaign campaign) {
        return game.decide(campaign, (GameCommand) command.command(), dice());
    }

    /** Whether today's rules give this step's events, with no breach that it did not override. */
    public boolean isBorneOut(Game game, Campaign before) {
        return matches(decideAgain(game, before));
    }

    boolean matches(Verdict verdict) {
        return verdict instanceof Verdict.Possible possible
                && possible.events().equals(events)
                && notOverridden(verdict).isEmpty();
    }

    List<Refusal> notOverridden(Verdict verdict) {
        return verdict.breaches().stream()
                .filter(breach -> !overrides.containsAll(OverriddenRule.of(List.of(breach))))
                .toList();
    }

    DiceSource dice() {
        return die().map(DieRolled::source).orElse(DiceSource.TYPED);
    }

    static List<Command> commandsOf(List<Step> steps) {
        return steps.stream().map(step -> step.command.command()).toList();
    }

    static List<Event> eventsOf(List<Step> steps) {
        return steps.stream().flatMap(step -> step.events.stream()).toList();
    }
}
