package org.ledgerdemain.application.commands;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.campaigns.Trial;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Permissions;

/** Keeps a player's commands, and their refusals, from telling what is hidden. */
record SecrecyScreen(Ledger ledger, Submission submission) {

    void requireNothingHidden() {
        List<Trial> trials = trials();
        for (int index = 0;
                index < trials.size()
                        && (index == 0 || trials.get(index - 1).refusal().isEmpty());
                index++) {
            Trial trial = trials.get(index);
            boolean allowed = Permissions.objection(submission.author(), trial.instruction(), trial.before())
                    .isEmpty();
            try {
                Audience.of(submission.author(), trial.before())
                        .screen(trial.instruction().command(), trial.before().today(), allowed);
                if (allowed && index < trials.size() - 1) {
                    Audience.requireForeseeable(
                            trial.instruction().command(), trial.before().today());
                }
            } catch (RefusedException hidden) {
                throw submission.refusing(index, hidden.refusal());
            }
        }
    }

    /** The rules word a refusal from the true state, which may hold names that the player has not been told. */
    RefusedException reworded(RefusedException refused) {
        List<Trial> trials = trials();
        return IntStream.range(0, trials.size())
                .filter(index -> trials.get(index).refusal().isPresent())
                .limit(1)
                .boxed()
                .flatMap(index -> objectionAsSeen(trials.get(index))
                        .filter(again -> again.type().equals(refused.refusal().type()))
                        .map(again -> submission.refusing(index, again))
                        .stream())
                .findFirst()
                .orElse(refused);
    }

    private Optional<Refusal> objectionAsSeen(Trial trial) {
        Campaign campaign = trial.before().today();
        return Audience.of(submission.author(), trial.before())
                .objectionAsSeen(
                        ledger.games().of(campaign),
                        campaign,
                        trial.instruction().command());
    }

    private List<Trial> trials() {
        return ledger.trialsOf(
                ledger.streams().get(submission.campaign()).timeline(), submission.author(), submission.instructions());
    }
}
