package org.ledgerdemain.domain.clock;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;

/** C22: when a reminder comes, and what is then owed. */
final class Reminders {
    private Reminders() {}

    static void enterIn(Catalog catalog) {
        catalog.addCommands(RecordNote.class);
        catalog.addCommands(DismissReminder.class);
        catalog.addEvents(NoteEvent.class);
        catalog.whenSettled(Reminders::bringWhatIsDue);
    }

    static void requireFewBy(Decision decision, GameTime time) {
        long coming = Note.ALL.open(decision.campaign()).stream()
                .mapToLong(note -> note.daysUpTo(time.day())
                        .limit(Limits.REMINDERS_IN_A_MOVE + 1)
                        .count())
                .sum();
        decision.require(
                coming <= Limits.REMINDERS_IN_A_MOVE,
                Refusal.LIMIT_REACHED,
                "One entry brings up to {} reminders. Cover fewer days at a time, or dismiss one that repeats.",
                Limits.REMINDERS_IN_A_MOVE);
    }

    private static void bringWhatIsDue(Decision decision) {
        int today = GameTime.now(decision.campaign()).day();
        for (Note note : Note.ALL.open(decision.campaign())) {
            note.daysUpTo(today).forEachOrdered(day -> bring(decision, note, day));
        }
    }

    /** Nothing is owed by or to someone who is dead or retired. */
    private static void bring(Decision decision, Note note, int day) {
        Campaign campaign = decision.campaign();
        Dues dues = note.terms().dues();
        if (dues == null
                || !note.id()
                        .parts(campaign)
                        .filter(PartyId.class::isInstance)
                        .flatMap(party -> party.concerns(campaign))
                        .allMatch(holder ->
                                PurseHolder.find(campaign, holder).orElseThrow().isAlive())) {
            decision.emit(new NoteEvent.ReminderCame(note.id(), day, null));
            return;
        }
        DebtId debt = Ids.unused(campaign, "day-" + day + "-" + note.id().value(), DebtId::new);
        decision.emit(new NoteEvent.ReminderCame(note.id(), day, debt));
        decision.emit(
                new DebtIncurred(debt, dues.debtor(), dues.creditor(), dues.amount(), DebtOrigin.DUES, day, null));
    }
}
