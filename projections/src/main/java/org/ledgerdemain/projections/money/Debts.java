package org.ledgerdemain.projections.money;

import java.util.List;
import java.util.function.Predicate;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.query.Totalled;
import org.ledgerdemain.projections.story.Figure;

/** Who owes whom. */
public final class Debts implements QueryHandlers {
    /** The debts of the campaign or, both ways, of one caster, oldest first. Settled ones stay listed. */
    public record ListDebts(@Nullable String caster, Paging paging) implements Query<Totalled<DebtView, DebtTotals>> {}

    /**
     * A debt with its history. What is outstanding includes interest.
     *
     * @param reminder the one that brought it
     */
    public record DebtView(
            DebtId id,
            PartyId debtor,
            String debtorName,
            PartyId creditor,
            String creditorName,
            DebtOrigin origin,
            @Nullable NoteId reminder,
            Coins amount,
            Coins outstanding,
            Coins principal,
            Coins interestDue,
            @Nullable Interest interest,
            @Nullable Integer dueDay,
            boolean overdue,
            List<Line> history) {}

    /** Over all pages. For one caster, also what they owe and what they are owed. */
    public record DebtTotals(
            int debts,
            long open,
            long outstanding,
            @Nullable Long owes,
            @Nullable Long owed) {}

    @QueryHandler
    Totalled<DebtView, DebtTotals> handle(ListDebts query, QueryContext context) {
        PartyId party =
                query.caster() == null ? null : context.holder(query.caster()).asParty();
        List<Debt> all = Debt.ALL.all(context.campaign());
        Predicate<Debt> wanted = debt -> (party == null || party.equals(debt.debtor()) || party.equals(debt.creditor()))
                && context.sees(debt.id());
        List<Debt> listed = all.stream().filter(wanted).toList();
        List<Debt> open =
                listed.stream().filter(debt -> !debt.outstanding().isZero()).toList();
        var totals = new DebtTotals(
                listed.size(),
                open.size(),
                sum(open, debt -> true),
                party == null ? null : sum(open, debt -> debt.debtor().equals(party)),
                party == null ? null : sum(open, debt -> debt.creditor().equals(party)));
        return new Totalled<>(query.paging().of(all, wanted, debt -> view(context, debt)), totals);
    }

    public static DebtView view(QueryContext context, Debt debt) {
        return view(context, debt, LineRow.history(context, Figure.of(debt.id())));
    }

    public static DebtView view(QueryContext context, Debt debt, List<Line> history) {
        DebtIncurred terms = debt.terms();
        return new DebtView(
                debt.id(),
                debt.debtor(),
                context.words(debt.debtor()),
                debt.creditor(),
                context.words(debt.creditor()),
                terms.origin(),
                Note.OF_DEBT
                        .find(context.campaign(), debt.id())
                        .filter(context::sees)
                        .orElse(null),
                terms.amount(),
                debt.outstanding(),
                debt.principal(),
                debt.interest(),
                terms.interest(),
                terms.dueDay(),
                debt.isOverdue(context.now()),
                history);
    }

    private static long sum(List<Debt> debts, Predicate<Debt> counted) {
        return debts.stream()
                .filter(counted)
                .mapToLong(debt -> debt.outstanding().value())
                .sum();
    }
}
