package org.ledgerdemain.projections.downtime;

import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** What comes due. */
public final class DueItems implements QueryHandlers {
    /** The rolls, work, debts and reminders that come due, soonest first. */
    public record ListAgenda() implements Query<List<DueItem>> {}

    /** The research whose time is up. */
    public record ListWaitingRolls() implements Query<List<DueItem>> {}

    @QueryHandler
    List<DueItem> handle(ListAgenda query, QueryContext context) {
        return Agenda.of(context.campaign()).stream()
                .filter(due -> context.sees(due.id()))
                .map(due -> DueItem.of(context.seen(), due))
                .toList();
    }

    @QueryHandler
    List<DueItem> handle(ListWaitingRolls query, QueryContext context) {
        return handle(new ListAgenda(), context).stream()
                .filter(due -> due.kind() == Agenda.DueKind.ROLL && due.waiting())
                .toList();
    }
}
