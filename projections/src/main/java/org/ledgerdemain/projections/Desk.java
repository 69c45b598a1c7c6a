package org.ledgerdemain.projections;

import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Permissions;
import org.ledgerdemain.domain.history.Timeline;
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
        return new PreviewView(
                own(reading.game(), preview.after(), reading.audience()),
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
        if (!submission.author().isGm()) {
            Timeline timeline = ledger.streams().get(submission.campaign()).timeline();
            if (Permissions.objection(submission.author(), submission.instruction(), timeline)
                    .isEmpty()) {
                Audience.of(submission.author(), timeline)
                        .requireNothingHiddenIn(submission.instruction().command(), timeline.today());
            }
        }
    }
}
