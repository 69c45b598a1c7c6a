package org.ledgerdemain.domain.money;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.money.DebtEvent.DebtRepaid;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;

/** C4: pays a debt in whole or in part. The payer is the debtor unless another is named. */
@Named("RepayDebt")
public record RepayDebt(DebtId debt, Coins amount, @Nullable PartyId payer) implements MoneyCommand {

    public RepayDebt {
        Check.amount("amount", amount);
    }

    @Override
    public void decide(Decision decision) {
        Debt owed = decision.find(Debt.ALL, debt);
        PartyId from = payerOf(owed).acting(decision);
        Debt.requireTwoParties(decision, from, owed.creditor());
        owed.requireOwing(decision, amount);
        Purse.requireFunds(decision, from, amount, "the payment");
        Coins interest = owed.interestIn(amount);
        decision.emit(new DebtRepaid(debt, from, interest, amount.minus(interest)));
        decision.emit(new MoneyTransferred(from, owed.creditor(), amount, debt, null));
    }

    private PartyId payerOf(Debt owed) {
        return payer == null ? owed.debtor() : payer;
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Debt.ALL.find(campaign, debt).flatMap(owed -> payerOf(owed).purse(campaign)).stream()
                .collect(toSet());
    }
}
