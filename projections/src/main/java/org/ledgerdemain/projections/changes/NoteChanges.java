package org.ledgerdemain.projections.changes;

import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** Which notes were made, and what has become of each reminder, between two points. */
public final class NoteChanges {
    private NoteChanges() {}

    public static void compare(Changes changes) {
        changes.among(Note.ALL, Note::id, (seen, note) -> note)
                .forEach(note -> changes.of(
                        note,
                        "note",
                        note.now() == null
                                ? changes.before().phrase("{} is not noted", note.id())
                                : words(changes.after(), note.now())));
    }

    private static String words(SeenCampaign seen, Note note) {
        if (note.came() != null) {
            return seen.phrase("{} came due on {}", note.id(), GameTime.dawnOf(note.came()));
        }
        if (note.next() != null) {
            return seen.phrase("{} comes due on {}", note.id(), GameTime.dawnOf(note.next()));
        }
        return seen.phrase(note.terms().dueDay() == null ? "{} is noted" : "{} is off the agenda", note.id());
    }
}
