package org.ledgerdemain.domain.money;

import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;

/** C3: money comes into a purse from outside the ledger. */
@Named("ReceiveMoney")
@Proposable
public record ReceiveMoney(CasterId caster, Coins amount) implements MoneyCommand {

    public ReceiveMoney {
        Check.amount("amount", amount);
    }

    @Override
    public void decide(Decision decision) {
        decision.emit(new MoneyReceived(PurseHolder.acting(decision, caster).id(), amount));
    }
}
