package org.ledgerdemain.domain.money;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;

/** C4: the creditor hands over the money, and the debtor owes it. */
@Named("Borrow")
@Proposable
public record Borrow(
        @Nullable DebtId debt,
        PartyId debtor,
        PartyId creditor,
        Coins amount,
        @Nullable Integer dueDay,
        @Nullable Interest interest)
        implements MoneyCommand, MakingCommand {

    private static final RefusalType DUE_DAY_PAST = RefusalType.breach("due-day-past", "C4", "The due day has passed");

    public Borrow {
        Check.amount("amount", amount);
        Check.range("dueDay", dueDay, 1, Limits.LAST_DAY);
    }

    @Override
    public void decide(Decision decision) {
        DebtId id = decision.claim(debt);
        Debt.requireTwoParties(decision, debtor.acting(decision), creditor.acting(decision));
        int today = GameTime.now(decision.campaign()).day();
        decision.require(
                dueDay == null || dueDay >= today,
                DUE_DAY_PAST,
                "It is {}. Choose a due day from then on.",
                GameTime.dawnOf(today));
        Purse.requireFunds(decision, creditor, amount, "the loan");
        decision.emit(new DebtIncurred(id, debtor, creditor, amount, DebtOrigin.LOAN, dueDay, interest));
        decision.emit(new MoneyTransferred(creditor, debtor, amount, id, null));
    }

    @Override
    public @Nullable Id madeId() {
        return debt;
    }

    @Override
    public String idHint() {
        return "debt";
    }

    @Override
    public Borrow withId(String id) {
        return new Borrow(new DebtId(id), debtor, creditor, amount, dueDay, interest);
    }
}
