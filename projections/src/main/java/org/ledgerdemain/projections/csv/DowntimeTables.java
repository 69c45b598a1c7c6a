package org.ledgerdemain.projections.csv;

import org.ledgerdemain.projections.downtime.Notes;
import org.ledgerdemain.projections.downtime.QueueViews;

/** The tables of queued work and of notes. */
final class DowntimeTables {
    private DowntimeTables() {}

    static CsvTable<?> queue() {
        return CsvTable.<QueueViews.QueuedView>ofAll(
                        (request, context) -> context.ask(new QueueViews.ListQueued(request.caster())))
                .with("id", it -> it.id())
                .with("caster", it -> it.caster())
                .named("caster name", it -> it.caster())
                .with("place", it -> it.place())
                .with("title", it -> it.title())
                .dated("begins ", it -> it.begins() == null ? null : it.begins().day())
                .dated("ends ", it -> it.ends() == null ? null : it.ends().day())
                .with("cost", it -> it.cost() == null ? null : it.cost().value())
                .with("held", it -> it.held())
                .with("reason", it -> it.reason());
    }

    static CsvTable<?> notes() {
        return CsvTable.<Notes.NoteView>of((request, paging) -> new Notes.ListNotes(paging))
                .with("id", it -> it.id())
                .with("text", it -> it.text())
                .named("about", it -> it.caster())
                .dated("first ", it -> it.dueDay())
                .dated("next ", it -> it.nextDay())
                .with("every days", it -> it.everyDays())
                .named("debtor", it -> it.dues() == null ? null : it.dues().debtor())
                .named("creditor", it -> it.dues() == null ? null : it.dues().creditor())
                .with(
                        "amount",
                        it -> it.dues() == null ? null : it.dues().amount().value());
    }
}
