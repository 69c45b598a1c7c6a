package org.ledgerdemain.projections.proposals;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.secrecy.Audience;

/**
 * A few commands that belong together, each its own entry. None is sent unless the rules accept all of them.
 *
 * @param once makes a retry safe, whoever makes it, and also one that finds the batch half done
 * @param day the game day on which it must begin, if it matters
 */
public record CommandBatch(
        CampaignId campaign,
        Author author,
        List<Instruction> commands,
        String once,
        @Nullable Integer day) {
    public static boolean isBegun(CampaignStream stream, String once) {
        return stream.retries().isUsedByAnyone(once + "-0");
    }

    public void run(Desk desk) {
        CampaignStream stream = desk.ledger().streams().get(campaign);
        int done = (int) IntStream.range(0, commands.size())
                .takeWhile(i -> stream.retries().isUsedByAnyone(once + "-" + i))
                .count();
        List<Submission> rest = IntStream.range(done, commands.size())
                .mapToObj(i -> new Submission(
                        campaign,
                        author,
                        commands.get(i),
                        new Idempotency(once + "-" + i, once),
                        null,
                        i == 0 ? day : null))
                .toList();
        rehearse(desk.ledger().gameOf(campaign), stream.timeline(), rest);
        rest.forEach(desk::submit);
    }

    private void rehearse(Game game, Timeline start, List<Submission> rest) {
        Timeline timeline = start;
        for (Submission submission : rest) {
            Audience.of(author, timeline)
                    .requireNothingHiddenIn(submission.instruction().command(), timeline.today());
            Outcome outcome = Clerk.preview(game, timeline, author, submission.instruction());
            if (outcome instanceof Outcome.Refused refused) {
                throw refused.refusal().raise();
            }
            timeline = outcome instanceof Outcome.Accepted accepted
                    ? timeline.supposing(accepted.step(), author)
                    : timeline;
        }
    }
}
