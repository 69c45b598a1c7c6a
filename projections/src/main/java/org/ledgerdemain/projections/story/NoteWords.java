package org.ledgerdemain.projections.story;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.clock.Dues;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.domain.clock.NoteEvent;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** Notes and reminders. */
public final class NoteWords {
    private NoteWords() {}

    static void enterIn(Sentences words) {
        words.add(
                NoteEvent.NoteRecorded.class,
                (it, n) -> n.say(
                                "A {}{}{}: {}{}",
                                it.dueDay() == null ? "note" : "reminder",
                                it.caster() == null ? "" : n.phrase(" about {}", it.caster()),
                                it.dueDay() == null ? "" : n.phrase(" is set for {}", GameTime.dawnOf(it.dueDay())),
                                quoted(n.after(), it.id()),
                                terms(n.after(), it))
                        .briefly(set(it, n))
                        .about(Figure.of(it.id())));
        words.add(
                NoteEvent.ReminderCame.class,
                (it, n) -> n.say(
                                "A reminder comes on {}: {}",
                                GameTime.dawnOf(it.day()),
                                quoted(n.after(), it.reminder()))
                        .briefly(n.clause("{} comes due", it.reminder()))
                        .ofSeveral("come due")
                        .about(Figure.of(it.reminder())));
        words.add(NoteEvent.ReminderDismissed.class, (it, n) -> {
            Note was = Note.ALL.get(n.before(), it.reminder());
            return n.say(
                            "A reminder is {}: {}",
                            it.forGood() && was.next() != null ? "cancelled" : "ticked off",
                            quoted(n.after(), it.reminder()))
                    .about(Figure.of(it.reminder()));
        });
    }

    /** A note's words, as the end of a sentence. */
    public static String quoted(Campaign campaign, NoteId note) {
        return (note.inWords(campaign) + ".").replaceFirst("(?<=[.!?]”)\\.$", "");
    }

    /** Such as " for “Rent”". Empty for a debt that no reminder brought, or none that the reader sees. */
    public static String purposeOf(SeenCampaign seen, DebtId debt) {
        return Note.OF_DEBT
                .find(seen.campaign(), debt)
                .filter(seen::sees)
                .map(note -> seen.phrase(" for {}", note))
                .orElse("");
    }

    /** What follows a reminder's words, such as " It comes every 7 days.". Empty for one that neither repeats nor carries a sum. */
    public static String terms(Campaign campaign, NoteEvent.NoteRecorded note) {
        Dues dues = note.dues();
        return (note.everyDays() == null
                        ? ""
                        : Phrase.of(
                                campaign,
                                " It comes every {}.",
                                note.everyDays() == 1 ? "day" : Hours.ofDays(note.everyDays())))
                + (dues == null
                        ? ""
                        : Phrase.of(campaign, " {} then owes {} {}.", dues.debtor(), dues.creditor(), dues.amount()));
    }

    private static Clause set(NoteEvent.NoteRecorded note, Narrator n) {
        Dues dues = note.dues();
        return n.clause(
                "A {}{}{}{}{}: {}",
                note.dueDay() == null ? "note" : "reminder",
                note.caster() == null ? "" : n.phrase(" about {}", note.caster()),
                note.dueDay() == null ? "" : n.phrase(" is set for {}", GameTime.dawnOf(note.dueDay())),
                note.everyDays() == null
                        ? ""
                        : n.phrase(
                                " and every {} after", note.everyDays() == 1 ? "day" : Hours.ofDays(note.everyDays())),
                dues == null ? "" : n.phrase(", when {} will owe {} {}", dues.debtor(), dues.creditor(), dues.amount()),
                note.id());
    }
}
