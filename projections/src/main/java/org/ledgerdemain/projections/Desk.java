package org.ledgerdemain.projections;

import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Permissions;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.secrecy.Audience;

/** Sends a command, and words the reply. The reply comes straight from the timeline, so no read model can hold it up. */
public record Desk(Ledger ledger) {
    public EntryView submit(Submission submission) {
        screen(submission);
        return reply(ledger.submit(submission), submission.author());
    }

    public PreviewView preview(Submission submission) {
        screen(submission);
        Preview preview = ledger.preview(submission);
        Reading reading = Reading.folded(
                submission.campaign(),
                ledger.games().of(preview.before().today()),
                preview.after(),
                submission.author(),
                History.CORRECTED);
        EntryView entry = own(reading.game(), preview.after(), reading.audience());
        return new PreviewView(
                preview.needsRoll() == null
                        ? entry
                        : entry.saying("What comes of it waits for the roll of a d" + preview.needsRoll() + "."
                                + entry.summary()),
                true,
                PreviewView.ConflictView.of(preview.conflicts()),
                preview.needsRoll(),
                Comparison.of(reading, preview.before().today(), preview.after().today()));
    }

    public EntryView reply(Recorded recorded, Author author) {
        Timeline then = recorded.then();
        return own(ledger.games().of(then.today()), then, Audience.of(author, then));
    }

    /** The newest entry. Its author sees at least that it was made. */
    private static EntryView own(Game game, Timeline timeline, Audience audience) {
        return EntryView.of(game, timeline, timeline.size(), audience)
                .orElseGet(() -> EntryView.withheld(timeline.newest()));
    }

    /** Where the command is not the player's to send at all, that refusal comes first and tells nothing. */
    private void screen(Submission submission) {
        if (submission.author().role() != Role.PLAYER) {
            return;
        }
        CampaignStream stream = ledger.streams().get(submission.campaign());
        if (stream.answerTo(submission.author(), submission.idempotency()).isPresent()) {
            return;
        }
        Timeline timeline = stream.timeline();
        Command command = submission.instruction().command();
        boolean allowed = Permissions.objection(submission.author(), submission.instruction(), timeline)
                .isEmpty();
        // Anyone may pay off a debt that exists, so "not allowed" would tell a hidden debt from none.
        if (allowed || command instanceof RepayDebt) {
            Audience.of(submission.author(), timeline).requireNothingHiddenIn(command, timeline.today());
        }
    }
}
