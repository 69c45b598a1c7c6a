package org.ledgerdemain.projections.downtime;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.domain.clock.NoteEvent;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.NoteWords;

/**
 * One thing on the agenda.
 *
 * @param id of the project, the debt or the reminder
 * @param party whose it is; {@code 0-nobody} for a reminder that is about no one
 * @param waiting whether its time has come
 * @param amount for a debt, what falls due with the interest up to then or, once that time has come, what is owed today
 * @param hidden whether it is kept from the players
 */
public record DueItem(
        int day,
        int hour,
        Agenda.DueKind kind,
        String id,
        PartyId party,
        boolean waiting,
        String words,
        @Nullable Coins amount,
        boolean hidden) {
    static DueItem of(SeenCampaign seen, Agenda.Due due) {
        boolean waiting = !due.at().isAfter(seen.now());
        Coins amount = null;
        String words;
        if (due.id() instanceof DebtId id) {
            Debt debt = Debt.ALL.get(seen.campaign(), id);
            amount = waiting ? debt.outstanding() : debt.outstandingAt(due.at());
            String when = debt.terms().interest() == null
                    ? ""
                    : waiting ? " today, with interest" : " by then, with interest";
            words = seen.phrase(
                    "{} owes {} {}{}{}.", debt.debtor(), debt.creditor(), amount, NoteWords.purposeOf(seen, id), when);
        } else if (due.id() instanceof NoteId id) {
            NoteEvent.NoteRecorded note = Note.ALL.get(seen.campaign(), id).terms();
            amount = (note.dues() == null || waiting) ? null : note.dues().amount();
            words = (note.caster() == null ? "" : seen.phrase("{}: ", note.caster()))
                    + NoteWords.quoted(seen.campaign(), id)
                    + (waiting ? "" : NoteWords.terms(seen.campaign(), note));
        } else {
            words = seen.phrase(
                    due.kind() == Agenda.DueKind.ROLL ? "{} rolls for the {}." : "{} finishes {}.",
                    due.party(),
                    due.id());
        }
        return new DueItem(
                due.at().day(),
                due.at().hour(),
                due.kind(),
                due.id().value(),
                due.party(),
                waiting,
                words,
                amount,
                seen.isSecret(due.id()));
    }
}
