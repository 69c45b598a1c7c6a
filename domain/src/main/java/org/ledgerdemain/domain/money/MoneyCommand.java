package org.ledgerdemain.domain.money;

import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;

/** The commands that move money and keep debts. */
public sealed interface MoneyCommand extends GameCommand
        permits ReceiveMoney, SplitTreasure, SpendMoney, TransferMoney, Borrow, RepayDebt, ForgiveDebt {

    static void enterIn(Catalog catalog) {
        catalog.addCommands(MoneyCommand.class);
        catalog.addEvents(MoneyEvent.class);
        catalog.addEvents(DebtEvent.class);
        catalog.addEvents(TreasureSplit.class);
        catalog.after(ClockAdvanced.class, (moved, decision) -> Debt.accrueInterest(decision));
    }
}
