package org.ledgerdemain.domain.clock;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.money.Debt;

/**
 * C22: an entry with only words. With a due day it is a reminder.
 *
 * @param caster whom it is about
 * @param everyDays after which it comes again
 */
@Named("RecordNote")
@Proposable
public record RecordNote(
        @Nullable NoteId id,
        String text,
        @Nullable CasterId caster,
        @Nullable Integer dueDay,
        @Nullable Integer everyDays,
        @Nullable Dues dues)
        implements MakingCommand {
    private static final RefusalType DUE_DAY_PAST = RefusalType.breach("due-day-past", "C22", "The due day has passed");

    public RecordNote {
        Check.text("text", text);
        Check.range("dueDay", dueDay, 1, Limits.LAST_DAY);
        Check.range("everyDays", everyDays, 1, Limits.CLOCK_STEP_DAYS);
        if (dueDay == null && (everyDays != null || dues != null)) {
            throw new InvalidField(
                    "dueDay", "is missing; a note that repeats or carries a sum needs the day on which it first comes");
        }
    }

    public static RecordNote of(String text, @Nullable Integer dueDay) {
        return new RecordNote(null, text, null, dueDay, null, null);
    }

    @Override
    public void decide(Decision decision) {
        NoteId note = decision.claim(id);
        if (caster != null) {
            PurseHolder.named(decision, caster);
        }
        if (dues != null) {
            Debt.requireTwoParties(
                    decision, dues.debtor().known(decision), dues.creditor().known(decision));
        }
        GameTime now = GameTime.now(decision.campaign());
        if (dueDay != null) {
            decision.require(
                    dueDay >= now.day(),
                    DUE_DAY_PAST,
                    "It is {}. Choose a due day from then on.",
                    GameTime.dawnOf(now.day()));
            decision.require(
                    Note.ALL.open(decision.campaign()).size() < Limits.REMINDERS,
                    Refusal.LIMIT_REACHED,
                    "A campaign has up to {} reminders at a time. Dismiss one first.",
                    Limits.REMINDERS);
        }
        decision.emit(new NoteEvent.NoteRecorded(note, text, caster, dueDay, everyDays, dues));
        Reminders.requireFewBy(decision, now);
    }

    /** A sum is the GM's to set. */
    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return caster == null || dues != null ? Set.of() : Set.of(caster);
    }

    @Override
    public @Nullable Id madeId() {
        return id;
    }

    @Override
    public String idHint() {
        return "note";
    }

    @Override
    public RecordNote withId(String value) {
        return new RecordNote(new NoteId(value), text, caster, dueDay, everyDays, dues);
    }
}
