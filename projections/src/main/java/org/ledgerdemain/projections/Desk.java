package org.ledgerdemain.projections;

import java.util.List;
import java.util.function.Function;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Preview;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.HistoryCommand;
import org.ledgerdemain.domain.history.Instruction;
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
    /** For a trial that needs an id. */
    private static final String UNUSED_ID = "0-0-trial-0-0";

    public EntryView submit(Submission submission) {
        screen(submission);
        return reply(inTheAuthorsWords(submission, ledger::submit), submission.author());
    }

    public PreviewView preview(Submission submission) {
        screen(submission);
        Preview preview = inTheAuthorsWords(submission, ledger::preview);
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
                Comparison.of(reading, preview.before().today(), preview.after().today()),
                needlessAnswers(reading.game(), preview.before(), submission.instruction()),
                warnings(submission));
    }

    /** None for a retry, which would be warned of its own first try. */
    public List<String> warnings(Submission submission) {
        CampaignStream stream = ledger.streams().get(submission.campaign());
        Timeline timeline = stream.timeline();
        return submission.instruction().command() instanceof GameCommand command
                        && stream.answerTo(submission.author(), submission.idempotency())
                                .isEmpty()
                ? command.warnings(Audience.of(submission.author(), timeline).view(timeline.today()))
                : List.of();
    }

    private static List<Integer> needlessAnswers(Game game, Timeline timeline, Instruction sent) {
        return sent.command() instanceof HistoryCommand correction && correction.conflicts() != null
                ? correction.mend(game, timeline, sent).needlessAnswers()
                : List.of();
    }

    /** The rules word a refusal from the true state, which may hold names that a player has not been told. */
    private <T> T inTheAuthorsWords(Submission submission, Function<Submission, T> send) {
        try {
            return send.apply(submission);
        } catch (RefusedException refused) {
            if (submission.author().isGm() || !(submission.instruction().command() instanceof GameCommand command)) {
                throw refused;
            }
            Timeline timeline = ledger.streams().get(submission.campaign()).timeline();
            Campaign seen = Audience.of(submission.author(), timeline).view(timeline.today());
            throw reworded(refused.refusal(), command, seen).raise();
        }
    }

    private Refusal reworded(Refusal refusal, GameCommand command, Campaign seen) {
        GameCommand whole =
                command instanceof MakingCommand making && making.madeId() == null ? making.withId(UNUSED_ID) : command;
        return ledger.games()
                .of(seen)
                .decide(seen, whole)
                .objection()
                .filter(again -> again.type().equals(refusal.type()))
                .orElse(refusal);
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
