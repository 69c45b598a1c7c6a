package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.secrecy.Source;

/** Works out one correction: makes the GM's edit, then walks on through every later entry on the old past and the new. */
final class Correction {
    static final RefusalType NO_CHANGE =
            RefusalType.of(RefusalType.Kind.IMPOSSIBLE, "nothing-to-correct", "Nothing would change");

    private final Game game;
    private final Timeline timeline;
    private final Chronicle chronicle;
    private final Substitution substitution;
    private final Edit edit;
    private final String reason;
    private final SortedMap<Integer, Answer> unusedAnswers;
    private final List<Amendment> amendments = new ArrayList<>();
    private final List<Conflict> conflicts = new ArrayList<>();
    private final List<Integer> needless = new ArrayList<>();

    /** The corrected past, as far as the walk has come. */
    private Campaign state = Campaign.UNSTARTED;

    Correction(
            Game game,
            Timeline timeline,
            Instruction sent,
            Edit edit,
            String reason,
            @Nullable Map<Integer, Answer> answers) {
        this.game = game;
        this.timeline = timeline;
        this.chronicle = timeline.chronicle();
        this.substitution = new Substitution(game, timeline, sent);
        this.edit = edit;
        this.reason = reason;
        this.unusedAnswers = new TreeMap<>(requireNonNullElse(answers, Map.of()));
    }

    /** The function gives the command as it is to be recorded, once the event has settled the ids that it left open. */
    Mending work(Function<HistoryCorrected, HistoryCommand> filledIn) {
        timeline.beatsByEntryFrom(edit.firstRoot(chronicle)).forEachOrdered(this::pass);
        if (!unusedAnswers.isEmpty()) {
            throw Refusal.UNKNOWN_ID
                    .because(
                            "conflicts names entry {}, which is no later command of the game. Leave it out.",
                            unusedAnswers.firstKey())
                    .raise();
        }
        if (amendments.isEmpty() && conflicts.isEmpty()) {
            throw NO_CHANGE
                    .because(
                            edit.replaced().keySet().stream().anyMatch(substitution::isSecret)
                                    ? "The entry already stands so, and a secret stays secret when it is corrected. Reveal it, or change something else."
                                    : "The entry already stands so. Change something, or leave it.")
                    .raise();
        }
        var event = new HistoryCorrected(edit.insertedAfter(), edit.reverses(), List.copyOf(amendments));
        return new Mending(filledIn.apply(event), event, List.copyOf(conflicts), List.copyOf(needless));
    }

    /** Takes the state past the beats of one entry, and past the insertion if it goes here. */
    private void pass(List<Beat> beats) {
        int number = beats.get(0).entry().number();
        boolean pastsDiffer = !amendments.isEmpty();
        if (!pastsDiffer) {
            state = beats.get(0).before();
        }
        if (edit.replaced().containsKey(number)) {
            replace(number);
        } else if (edit.restored().containsKey(number) || (pastsDiffer && chronicle.holdsSteps(number))) {
            reconsider(number, beats);
        } else {
            moveOn(number, chronicle.stepsOf(number));
        }
        if (Objects.equals(edit.insertedAfter(), number)) {
            replace(chronicle.size() + 1);
        }
    }

    /** The GM's own new commands are no conflict: if the rules refuse them, they refuse the correction. */
    private void replace(int number) {
        settle(
                number,
                false,
                substitution.decide(number, requireNonNull(edit.replaced().get(number)), state));
    }

    private void reconsider(int number, List<Beat> beats) {
        Answer answer = unusedAnswers.remove(number);
        if (answer != null && stands(number, beats, null)) {
            needless.add(number);
        }
        if (answer == Answer.Ruling.STRIKE) {
            settle(number, false, List.of());
            return;
        }
        try {
            if (answer instanceof Answer.Replacement replacement) {
                settle(number, false, substitution.decide(number, replacement.commands(), state));
            } else {
                var retrial = new Retrial(game, number, state, answer == null ? null : reason);
                List<Step> steps = retry(retrial, number, beats);
                amend(number, !edit.restored().containsKey(number) && !retrial.overrode(), steps);
                state = retrial.state();
            }
        } catch (RefusedException refused) {
            conflicts.add(new Conflict(number, refused.refusal(), answer == null && stands(number, beats, reason)));
            settle(number, true, List.of());
        }
    }

    private List<Step> retry(Retrial retrial, int number, List<Beat> beats) {
        List<Step> restored = edit.restored().get(number);
        return restored == null ? retrial.ofStanding(beats) : retrial.ofRestored(restored);
    }

    private boolean stands(int number, List<Beat> beats, @Nullable String override) {
        try {
            retry(new Retrial(game, number, state, override), number, beats);
            return true;
        } catch (RefusedException impossible) {
            return false;
        }
    }

    private void settle(int number, boolean knockOn, List<Step> steps) {
        amend(number, knockOn, steps);
        moveOn(number, steps);
    }

    /** From now on the entry stands for these steps. */
    private void amend(int number, boolean knockOn, List<Step> steps) {
        List<Step> standing = chronicle.has(number) ? chronicle.stepsOf(number) : List.of();
        if (!steps.equals(standing)) {
            amendments.add(new Amendment(number, knockOn, Step.eventsOf(standing), steps));
        }
    }

    private void moveOn(int number, List<Step> steps) {
        steps.forEach(step -> state = step.applyTo(state, Source.of(number)));
    }
}
