package org.ledgerdemain.application.commands;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusedException;

/** Sends one command or several, for a page and for the API alike. A refusal is a {@link RefusedException}. */
public record CommandService(Ledger ledger, ProposalService proposals) {
    public Recorded send(Submission submission) {
        return screened(submission, ledger::submit);
    }

    /** What is not a player's to send, but is theirs to ask for, becomes a proposal. */
    public SendResult sendOrPropose(Submission submission) {
        return proposals.isCalledFor(submission)
                ? new SendResult.Proposed(proposals.propose(submission))
                : new SendResult.Entered(send(submission));
    }

    /** One for each command. Nothing is recorded. */
    public List<DryRun> dryRun(Submission submission) {
        List<Preview> previews = screened(submission, ledger::previewEach);
        Game game = ledger.games().of(previews.get(0).before().today());
        return IntStream.range(0, previews.size())
                .mapToObj(index -> new DryRun(
                        submission.campaign(), game, submission.instructions().get(index), previews.get(index)))
                .toList();
    }

    /** None for a retry, which would be warned of its own first try. */
    public List<String> warnings(Submission submission) {
        CampaignStream stream = ledger.streams().get(submission.campaign());
        return isRetry(stream, submission)
                ? List.of()
                : submission.instructions().stream()
                        .flatMap(it -> DryRun.warningsOf(
                                ledger.games().of(stream.timeline().today()),
                                it,
                                submission.author(),
                                stream.timeline())
                                .stream())
                        .toList();
    }

    private <T> T screened(Submission submission, Function<Submission, T> send) {
        if (submission.author().isGm()) {
            return send.apply(submission);
        }
        var screen = new SecrecyScreen(ledger, submission);
        if (!isRetry(ledger.streams().get(submission.campaign()), submission)) {
            screen.requireNothingHidden();
        }
        try {
            return send.apply(submission);
        } catch (RefusedException refused) {
            throw screen.reworded(refused);
        }
    }

    private static boolean isRetry(CampaignStream stream, Submission submission) {
        return stream.answerTo(submission.author(), submission.idempotency()).isPresent();
    }
}
