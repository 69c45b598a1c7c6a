package org.ledgerdemain.domain.money;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;

/** The life of a debt. The coins that go with a loan or a payment move in a {@link MoneyTransferred} of their own. */
public sealed interface DebtEvent extends GameEvent {

    DebtId debt();

    @Named("DebtIncurred")
    record DebtIncurred(
            DebtId debt,
            PartyId debtor,
            PartyId creditor,
            Coins amount,
            DebtOrigin origin,
            @Nullable Integer dueDay,
            @Nullable Interest interest)
            implements DebtEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Debt.ALL.put(
                    campaign, debt, new Debt(this, GameTime.now(campaign).topOfHour(), amount, Coins.NONE, 0));
        }
    }

    @Named("InterestAccrued")
    record InterestAccrued(DebtId debt, int periods, Coins amount) implements DebtEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Debt.ALL.update(campaign, debt, it -> it.accruing(periods, amount));
        }
    }

    @Named("DebtRepaid")
    record DebtRepaid(DebtId debt, PartyId payer, Coins interest, Coins principal) implements DebtEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Debt.ALL.update(campaign, debt, it -> it.less(interest, principal));
        }
    }

    @Named("DebtForgiven")
    record DebtForgiven(DebtId debt, Coins interest, Coins principal) implements DebtEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Debt.ALL.update(campaign, debt, it -> it.less(interest, principal));
        }
    }
}
