package org.ledgerdemain.projections.downtime;

import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.Dues;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.domain.clock.NoteEvent;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** Notes and reminders. */
public final class Notes implements QueryHandlers {
    /** Oldest first. */
    public record ListNotes(Paging paging) implements Query<Page<NoteView>> {}

    /**
     * A note.
     *
     * @param dueDay on which it first came or comes
     * @param nextDay on which it will next come
     * @param cameDay on which it last came, until it is ticked off
     * @param hidden whether it is kept from the players
     */
    public record NoteView(
            NoteId id,
            String text,
            @Nullable CasterId caster,
            @Nullable Integer dueDay,
            @Nullable Integer everyDays,
            @Nullable Dues dues,
            @Nullable Integer nextDay,
            @Nullable Integer cameDay,
            boolean hidden) {}

    @QueryHandler
    Page<NoteView> handle(ListNotes query, QueryContext context) {
        return query.paging()
                .of(Note.ALL.all(context.campaign()), note -> context.sees(note.id()), note -> view(context, note));
    }

    private static NoteView view(QueryContext context, Note note) {
        NoteEvent.NoteRecorded terms = note.terms();
        return new NoteView(
                note.id(),
                terms.text(),
                terms.caster(),
                terms.dueDay(),
                terms.everyDays(),
                terms.dues(),
                note.next(),
                note.came(),
                context.seen().isSecret(note.id()));
    }
}
