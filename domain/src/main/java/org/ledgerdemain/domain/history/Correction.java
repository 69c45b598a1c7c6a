package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;

/** Works out one correction: makes the GM's edits, then walks on through every later entry on the old past and the new. */
final class Correction {
    static final RefusalType NO_CHANGE =
            RefusalType.of(RefusalType.Kind.IMPOSSIBLE, "nothing-to-correct", "Nothing would change");

    private sealed interface Edit {}

    private record Replace(List<Instruction> commands) implements Edit {}

    /** Steps that the entry has stood for before, with their dice and waivers. */
    private record Restore(List<Step> steps) implements Edit {}

    private final Game game;
    private final Timeline timeline;
    private final Chronicle chronicle;
    private final String reason;
    private final boolean secret;
    private final Map<Integer, Answer> answers;
    private final Map<Integer, Edit> edits = new HashMap<>();
    private final List<Amendment> amendments = new ArrayList<>();
    private final List<Conflict> conflicts = new ArrayList<>();
    private @Nullable Integer anchor;
    private Campaign state = Campaign.UNSTARTED;

    Correction(Game game, Timeline timeline, String reason, boolean secret, @Nullable Map<Integer, Answer> answers) {
        this.game = game;
        this.timeline = timeline;
        this.chronicle = timeline.chronicle();
        this.reason = reason;
        this.secret = secret;
        this.answers = new TreeMap<>(requireNonNullElse(answers, Map.of()));
    }

    Entry find(int number) {
        if (!chronicle.has(number)) {
            throw Refusal.UNKNOWN_ID
                    .because("There is no entry {}. The newest is {}.", number, chronicle.size())
                    .raise();
        }
        return chronicle.entry(number);
    }

    void replace(int entry, List<Instruction> commands) {
        edits.put(entry, new Replace(commands));
    }

    void restore(int entry, List<Step> steps) {
        edits.put(entry, new Restore(steps));
    }

    void insert(int after, Instruction command) {
        anchor = after;
        replace(ownNumber(), List.of(command));
    }

    Mending work(@Nullable Integer reverses) {
        int first = anchor == null
                ? edits.keySet().stream().mapToInt(chronicle::rootOf).min().orElseThrow()
                : chronicle.rootOf(anchor);
        var beats = new ArrayList<Beat>();
        timeline.beatsFrom(first).forEachOrdered(beat -> {
            if (!beats.isEmpty()
                    && beats.get(0).entry().number() != beat.entry().number()) {
                pass(beats);
                beats.clear();
            }
            beats.add(beat);
        });
        pass(beats);
        if (!answers.isEmpty()) {
            throw Refusal.UNKNOWN_ID
                    .because(
                            "conflicts names entry {}, which is no later command of the game. Leave it out.",
                            answers.keySet().iterator().next())
                    .raise();
        }
        if (amendments.isEmpty() && conflicts.isEmpty()) {
            throw NO_CHANGE
                    .because("The entry already stands so. Change something, or leave it.")
                    .raise();
        }
        return new Mending(new HistoryCorrected(anchor, reverses, List.copyOf(amendments)), List.copyOf(conflicts));
    }

    /** Takes the state past the beats of one entry, and past the insertion if it goes here. */
    private void pass(List<Beat> beats) {
        int number = beats.get(0).entry().number();
        boolean untouched = amendments.isEmpty();
        state = untouched ? beats.get(0).before() : state;
        Edit edit = edits.get(number);
        if (edit instanceof Replace replace) {
            amend(number, false, decide(number, replace.commands()));
        } else if (edit == null && untouched) {
            state = beats.get(beats.size() - 1).after();
        } else if (chronicle.holdsSteps(number)) {
            reconsider(number, beats, (Restore) edit);
        }
        if (Objects.equals(anchor, number)) {
            amend(
                    ownNumber(),
                    false,
                    decide(ownNumber(), ((Replace) requireNonNull(edits.get(ownNumber()))).commands()));
        }
    }

    private void reconsider(int number, List<Beat> beats, @Nullable Restore restore) {
        Answer answer = answers.remove(number);
        Campaign before = state;
        try {
            if (answer instanceof Answer.Replacement replacement) {
                amend(number, false, decide(number, replacement.commands()));
            } else if (answer == Answer.Ruling.STRIKE) {
                amend(number, false, List.of());
            } else {
                var retrial = new Retrial(game, state, answer == null ? null : reason);
                List<Step> steps = restore == null ? retrial.ofStanding(beats) : retrial.ofRestored(restore.steps());
                state = retrial.state();
                amend(number, restore == null && !retrial.overrode(), steps);
            }
        } catch (RefusedException refused) {
            state = before;
            conflicts.add(new Conflict(
                    number,
                    refused.refusal(),
                    !(answer instanceof Answer.Replacement)
                            && Retrial.couldStand(
                                    game, state, restore == null ? chronicle.stepsOf(number) : restore.steps())));
            amend(number, true, List.of());
        }
    }

    /** Decides new commands in an entry's place. What takes the place of a secret is secret too. */
    private List<Step> decide(int number, List<Instruction> commands) {
        List<Step> former = chronicle.has(number)
                ? Stream.concat(chronicle.stepsOf(number).stream(), chronicle.recordedSteps(number).stream())
                        .toList()
                : List.of();
        boolean hidden =
                secret || former.stream().anyMatch(step -> step.command().secret());
        var steps = new ArrayList<Step>();
        for (Instruction given : commands) {
            if (!(given.command() instanceof GameCommand command)) {
                throw Refusal.INVALID_FIELD
                        .because(
                                "A correction holds commands of the game, not another correction. Send that by itself.")
                        .raise();
            }
            GameCommand filled = new Blanks(timeline, state).fill(command, former);
            DiceSource dice = former.stream()
                    .filter(step -> step.command().command().equals(filled))
                    .map(Step::dice)
                    .findFirst()
                    .orElse(DiceSource.TYPED);
            Step step = Step.take(game, state, (hidden ? given.inSecret() : given).with(filled), dice);
            steps.add(step);
            state = state.evolve(step.events());
        }
        return List.copyOf(steps);
    }

    private void amend(int number, boolean knockOn, List<Step> steps) {
        List<Step> standing = chronicle.has(number) ? chronicle.stepsOf(number) : List.of();
        if (!steps.equals(standing)) {
            amendments.add(new Amendment(number, knockOn, Step.eventsOf(standing), steps));
        }
    }

    private int ownNumber() {
        return chronicle.size() + 1;
    }
}
