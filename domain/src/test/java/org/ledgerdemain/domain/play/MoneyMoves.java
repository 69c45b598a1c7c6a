package org.ledgerdemain.domain.play;

import java.util.List;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.ForgiveDebt;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.money.TransferMoney;

/** Treasure, purchases and debts. */
final class MoneyMoves {
    private static final int MOST_OPEN_DEBTS = 8;

    static final List<Move> ALL = List.of(
            Move.of(12, scene -> new ReceiveMoney(scene.casterId(), scene.coins(9_000))),
            Move.of(6, MoneyMoves::spend),
            Move.of(3, scene -> new TransferMoney(scene.party(), scene.party(), scene.coins(2_000))),
            Move.of(4, MoneyMoves::borrow)
                    .onlyIf(scene -> Debt.ALL.open(scene.campaign()).size() < MOST_OPEN_DEBTS),
            Move.of(7, MoneyMoves::repay),
            Move.of(2, scene -> new ForgiveDebt(debt(scene).id(), scene.chance().maybe(0.3, () -> scene.coins(300)))));

    private MoneyMoves() {}

    /** A share of the purse, and at times more than all of it. */
    private static GameCommand spend(Scene scene) {
        CasterId caster = scene.holderId();
        return new SpendMoney(
                caster,
                Purse.of(scene.campaign(), caster)
                        .times(scene.chance().between(1, 110))
                        .dividedBy(100));
    }

    private static GameCommand borrow(Scene scene) {
        int today = GameTime.now(scene.campaign()).day();
        Integer dueDay = scene.chance().maybe(0.5, () -> today + scene.chance().between(-3, 60));
        return new Borrow(null, scene.party(), scene.party(), scene.coins(4_000), dueDay, scene.interest());
    }

    private static GameCommand repay(Scene scene) {
        Debt debt = debt(scene);
        Coins amount = scene.chance().happens(0.6) ? debt.outstanding() : scene.coins(1_000);
        return new RepayDebt(debt.id(), amount, scene.chance().maybe(0.2, scene::party));
    }

    private static Debt debt(Scene scene) {
        return scene.chance().oneOf(Debt.ALL.open(scene.campaign()));
    }
}
