package org.ledgerdemain.domain.clock;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.money.DebtId;

/** C22: the life of a note. */
public sealed interface NoteEvent extends GameEvent {
    @Named("NoteRecorded")
    record NoteRecorded(
            NoteId id,
            String text,
            @Nullable CasterId caster,
            @Nullable Integer dueDay,
            @Nullable Integer everyDays,
            @Nullable Dues dues)
            implements NoteEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Note.ALL.put(campaign, id, new Note(this, dueDay, null));
        }
    }

    /**
     * Its day has dawned.
     *
     * @param debt which follows, and stays on the agenda in the reminder's place
     */
    @Named("ReminderCame")
    record ReminderCame(NoteId reminder, int day, @Nullable DebtId debt) implements NoteEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Note.ALL.update(
                    debt == null ? campaign : Note.OF_DEBT.put(campaign, debt, reminder), reminder, it -> {
                        Integer every = it.terms().everyDays();
                        return new Note(it.terms(), every == null ? null : day + every, debt == null ? day : null);
                    });
        }

        @Internal
        @Override
        public Optional<Id> causeOfWhatFollows() {
            return Optional.of(reminder);
        }
    }

    /** What has come of it is dealt with or, if it is for good, it comes no more. */
    @Named("ReminderDismissed")
    record ReminderDismissed(NoteId reminder, boolean forGood) implements NoteEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Note.ALL.update(campaign, reminder, it -> new Note(it.terms(), forGood ? null : it.next(), null));
        }
    }
}
