package org.ledgerdemain.domain.money;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;

/** C3: one party pays another, and nothing is owed for it. */
@Named("TransferMoney")
@Proposable
public record TransferMoney(PartyId from, PartyId to, Coins amount) implements MoneyCommand {

    public TransferMoney {
        Check.amount("amount", amount);
    }

    @Override
    public void decide(Decision decision) {
        Debt.requireTwoParties(decision, from.acting(decision), to.known(decision));
        Purse.requireFunds(decision, from, amount, "the payment");
        decision.emit(new MoneyTransferred(from, to, amount, null, null));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return from.purse(campaign).stream().collect(toSet());
    }
}
