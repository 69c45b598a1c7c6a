package org.ledgerdemain.domain.money;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.money.DebtEvent.DebtForgiven;

/** C4: the creditor lets the amount go or, with none given, all that is owed. */
@Named("ForgiveDebt")
@Proposable
public record ForgiveDebt(DebtId debt, @Nullable Coins amount) implements MoneyCommand {

    public ForgiveDebt {
        Check.amount("amount", amount);
    }

    @Override
    public void decide(Decision decision) {
        Debt owed = decision.find(Debt.ALL, debt);
        Coins forgiven = amount == null ? owed.outstanding() : amount;
        owed.requireOwing(decision, forgiven);
        Coins interest = owed.interestIn(forgiven);
        decision.emit(new DebtForgiven(debt, interest, forgiven.minus(interest)));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Caster.disposing(
                campaign,
                Debt.ALL.find(campaign, debt).flatMap(owed -> owed.creditor().purse(campaign)).stream());
    }
}
