package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.history.Step.OverriddenRule;
import org.ledgerdemain.domain.secrecy.Source;

/** Decides the steps of one entry again on a corrected past, with their recorded dice, ids and rulings. */
final class Retrial {
    private final Game game;
    private final int entry;
    private final @Nullable String override;
    private Campaign state;
    private boolean overrode;

    /** With an override, a step stands in spite of the rules that it now breaches. */
    Retrial(Game game, int entry, Campaign state, @Nullable String override) {
        this.game = game;
        this.entry = entry;
        this.state = state;
        this.override = override;
    }

    /** After the steps that it has taken. */
    Campaign state() {
        return state;
    }

    boolean overrode() {
        return overrode;
    }

    List<Step> ofStanding(List<Beat> beats) {
        var steps = new ArrayList<Step>();
        for (Beat beat : beats) {
            Step step = beat.step();
            if (step != null) {
                Verdict now = step.decideAgain(game, state);
                // Where both pasts agree the stored events stay, so a fix to the code reprices nothing.
                boolean unmoved =
                        step.matches(now) || (agree(step.decideAgain(game, beat.before()), now) && isAffordable(step));
                steps.add(take(unmoved ? step : restate(step, now)));
            }
        }
        return List.copyOf(steps);
    }

    List<Step> ofRestored(List<Step> former) {
        var steps = new ArrayList<Step>();
        for (Step step : former) {
            Verdict now = step.decideAgain(game, state);
            steps.add(take(step.matches(now) ? step : restate(step, now)));
        }
        return List.copyOf(steps);
    }

    /** Stored events may cost more than today's rules ask, and no purse goes negative (C3). */
    private boolean isAffordable(Step step) {
        try {
            state.evolve(step.events());
            return true;
        } catch (InvalidField overdrawn) {
            return false;
        }
    }

    private Step take(Step step) {
        state = step.applyTo(state, Source.of(entry));
        return step;
    }

    private Step restate(Step step, Verdict verdict) {
        if (verdict instanceof Verdict.Impossible impossible) {
            throw impossible.refusal().raise();
        }
        Instruction instruction = step.command();
        List<Refusal> notOverridden = step.notOverridden(verdict);
        if (!notOverridden.isEmpty()) {
            if (override == null) {
                throw notOverridden.get(0).raise();
            }
            instruction = instruction.overriding(requireNonNullElse(instruction.override(), override));
            overrode = true;
        }
        // A ruling stays while it is not needed, since another correction may bring the need back.
        List<OverriddenRule> overrides = Stream.concat(
                        step.overrides().stream(), OverriddenRule.of(notOverridden).stream())
                .toList();
        return new Step(instruction, ((Verdict.Possible) verdict).events(), overrides);
    }

    private static boolean agree(Verdict old, Verdict now) {
        if (old instanceof Verdict.Possible was && now instanceof Verdict.Possible is) {
            return was.events().equals(is.events())
                    && OverriddenRule.of(was.breaches()).equals(OverriddenRule.of(is.breaches()));
        }
        return old.equals(now);
    }
}
