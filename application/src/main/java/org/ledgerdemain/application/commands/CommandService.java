package org.ledgerdemain.application.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Timeline;

/** Sends one command or several, for a page and for the API alike. A refusal is a {@link RefusedException}. */
public record CommandService(Ledger ledger, ProposalService proposals) {
    private static final int ATTEMPTS = 5;

    public Recorded send(Submission submission) {
        return screened(submission, ledger::submit);
    }

    /**
     * For commands that are worked out from the campaign, and so hold only for the state that they came from. If another
     * entry comes in between, they are worked out again, unless the submission itself expects an entry.
     */
    public Recorded sendDerived(CampaignId campaign, Function<Campaign, Submission> derive) {
        for (int attempt = 1; ; attempt++) {
            Timeline timeline = ledger.streams().get(campaign).timeline();
            Submission submission = derive.apply(timeline.today());
            if (submission.expectedEntry() != null) {
                return send(submission);
            }
            try {
                return send(submission.expecting(timeline.size()));
            } catch (RefusedException refused) {
                if (!refused.refusal().type().equals(CampaignStream.MOVED_ON) || attempt == ATTEMPTS) {
                    throw refused;
                }
            }
        }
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

    /**
     * None for a retry, which would be warned of its own first try.
     *
     * @param round of the fight that the sender had before them, if they had one
     */
    public List<String> warnings(Submission submission, @Nullable Integer round) {
        CampaignStream stream = ledger.streams().get(submission.campaign());
        if (isRetry(stream, submission)) {
            return List.of();
        }
        Timeline timeline = stream.timeline();
        Warnings warnings = Warnings.to(submission.author(), ledger.games().of(timeline.today()), timeline);
        return Stream.concat(
                        Optional.ofNullable(round).flatMap(warnings::ofAPastRound).stream(),
                        submission.instructions().stream()
                                .flatMap(it -> it.command() instanceof GameCommand command
                                        ? warnings.of(command).stream()
                                        : Stream.empty()))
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
