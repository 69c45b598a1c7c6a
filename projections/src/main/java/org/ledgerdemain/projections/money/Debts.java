package org.ledgerdemain.projections.money;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.Totalled;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.story.Figure;

/** The debts of the campaign or, both ways, of one caster, oldest first. Settled ones stay listed. */
public record Debts(@Nullable String caster, Paging paging)
        implements View<Totalled<Debts.DebtView, Debts.DebtTotals>> {
    /** A debt with its history. What is outstanding includes interest. */
    public record DebtView(
            DebtId id,
            PartyId debtor,
            String debtorName,
            PartyId creditor,
            String creditorName,
            DebtOrigin origin,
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

    public static final Shelf<Debt> SHELF = Shelf.ofState(
            "debts", Debt.class, campaign -> Debt.ALL.all(campaign).stream().map(debt -> row(campaign, debt.id())));

    public static Row<Debt> row(Campaign campaign, DebtId debt) {
        return new Row<>(Debt.ALL.placeOf(campaign, debt), Debt.ALL.get(campaign, debt));
    }

    @Override
    public Totalled<DebtView, DebtTotals> read(Reading reading) {
        PartyId party = caster == null ? null : reading.caster(caster).asParty();
        List<Row<Debt>> rows = reading.rows()
                .after(SHELF, 0)
                .filter(row -> reading.sees(row.body().id())
                        && (party == null
                                || party.equals(row.body().debtor())
                                || party.equals(row.body().creditor())))
                .toList();
        List<Debt> open = rows.stream()
                .map(Row::body)
                .filter(debt -> !debt.outstanding().isZero())
                .toList();
        var totals = new DebtTotals(
                rows.size(),
                open.size(),
                sum(open, debt -> true),
                party == null ? null : sum(open, debt -> debt.debtor().equals(party)),
                party == null ? null : sum(open, debt -> debt.creditor().equals(party)));
        return new Totalled<>(paging.of(rows.stream(), debt -> view(reading, debt)), totals);
    }

    public static DebtView view(Reading reading, Debt debt) {
        DebtIncurred terms = debt.terms();
        return new DebtView(
                debt.id(),
                debt.debtor(),
                reading.words(debt.debtor()),
                debt.creditor(),
                reading.words(debt.creditor()),
                terms.origin(),
                terms.amount(),
                debt.outstanding(),
                debt.principal(),
                debt.interest(),
                terms.interest(),
                terms.dueDay(),
                debt.isOverdue(reading.now()),
                LineRow.history(reading, Figure.of(debt.id())));
    }

    private static long sum(List<Debt> debts, Predicate<Debt> counted) {
        return debts.stream()
                .filter(counted)
                .mapToLong(debt -> debt.outstanding().value())
                .sum();
    }
}
