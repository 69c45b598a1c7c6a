package org.ledgerdemain.domain.money;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;

/** C3: money leaves a purse, and the ledger. */
@Named("SpendMoney")
@Proposable
public record SpendMoney(CasterId caster, Coins amount) implements MoneyCommand {

    public SpendMoney {
        Check.amount("amount", amount);
    }

    @Override
    public void decide(Decision decision) {
        PurseHolder.acting(decision, caster);
        Purse.requireFunds(decision, caster, amount, "this");
        decision.emit(new MoneySpent(caster, amount, null));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }
}
