package org.ledgerdemain.web.pages.casters;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.projections.money.Debts.DebtView;
import org.ledgerdemain.web.forms.FormData;

/** Several debts between the same two whose days have come, such as weeks of rent. One button repays them all. */
public record Arrears(List<DebtView> debts) {

    public static List<Arrears> among(List<DebtView> open, int today) {
        return open.stream()
                .filter(debt -> debt.dueDay() != null && debt.dueDay() <= today)
                .collect(groupingBy(
                        debt -> List.of(debt.debtor(), debt.creditor()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(debts -> debts.size() > 1)
                .map(debts ->
                        new Arrears(debts.stream().limit(Limits.BATCH_COMMANDS).toList()))
                .toList();
    }

    public PartyId debtor() {
        return debts.get(0).debtor();
    }

    public PartyId creditor() {
        return debts.get(0).creditor();
    }

    public long total() {
        return debts.stream().mapToLong(debt -> debt.outstanding().value()).sum();
    }

    public FormData repayments() {
        return FormData.NOTHING.withRows(
                "each",
                debts.stream()
                        .map(debt -> FormData.of(
                                "debt", debt.id(), "amount", debt.outstanding().value()))
                        .toList());
    }
}
