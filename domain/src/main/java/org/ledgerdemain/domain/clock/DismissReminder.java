package org.ledgerdemain.domain.clock;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * C22: ticks off a reminder that has come, or cancels one that has not.
 *
 * @param forGood whether one that has come stops repeating too
 */
@Named("DismissReminder")
public record DismissReminder(NoteId reminder, @Nullable Boolean forGood) implements GameCommand {
    private static final RefusalType NOT_DUE =
            RefusalType.impossible("nothing-to-dismiss", "C22", "Nothing to dismiss");

    @Override
    public void decide(Decision decision) {
        Note note = decision.find(Note.ALL, reminder);
        decision.require(note.reminds(), NOT_DUE, "That note is not on the agenda. There is nothing to dismiss.");
        boolean ends = Boolean.TRUE.equals(forGood) || note.terms().everyDays() == null;
        decision.require(
                ends || note.came() != null,
                NOT_DUE,
                "That reminder has not come again yet. To stop it, dismiss it for good.");
        decision.emit(new NoteEvent.ReminderDismissed(reminder, ends));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Note.ALL.find(campaign, reminder).map(Note::terms).filter(terms -> terms.dues() == null).stream()
                .flatMap(terms -> Stream.ofNullable(terms.caster()))
                .collect(toSet());
    }
}
