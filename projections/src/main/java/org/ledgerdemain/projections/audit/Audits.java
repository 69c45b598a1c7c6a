package org.ledgerdemain.projections.audit;

import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.InsertEntry;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.projections.downtime.DueItems.ListWaitingRolls;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** The auditor's report, and the comparison of two moments. */
public final class Audits implements QueryHandlers {
    /** Of one game session or, with none, of the whole campaign. */
    public record GetReport(@Nullable Integer session) implements Query<AuditorsReport> {}

    /** From a point on either timeline to the snapshot's own. */
    public record CompareSince(Moment moment, History history) implements Query<Comparison> {}

    @QueryHandler
    AuditorsReport handle(GetReport query, QueryContext context) {
        Integer session = query.session();
        QueryContext end = session == null ? context : context.atEndOf(session);
        var audit = new Inspection(context);
        Journal.find(context, new Search(null, null, null, session, null, null), 0)
                .forEachOrdered(audit::inspect);
        // An insertion sits in the game session that it mends, and belongs also to the one in which it was made.
        context.vantage()
                .timeline()
                .chronicle()
                .entriesAfter(0)
                .filter(entry ->
                        entry.command() instanceof InsertEntry && session != null && session.equals(entry.session()))
                .forEach(audit::noteCorrection);
        List<Debts.DebtView> overdue = Debt.ALL.open(end.campaign()).stream()
                .filter(debt -> debt.isOverdue(end.now()) && end.sees(debt.id()))
                .limit(Limits.PAGE_SIZE)
                .map(debt -> Debts.view(end, debt))
                .toList();
        return audit.report(overdue, end.ask(new ListWaitingRolls()));
    }

    @QueryHandler
    Comparison handle(CompareSince query, QueryContext context) {
        return Comparison.of(
                context,
                context.at(query.moment(), query.history()).vantage().campaign(),
                context.vantage().campaign());
    }
}
