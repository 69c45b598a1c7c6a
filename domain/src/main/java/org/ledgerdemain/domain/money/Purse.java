package org.ledgerdemain.domain.money;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;

/** C3, C14: the money of each caster, member and fund. A contact's purse lies outside the ledger and is never short. */
public final class Purse {

    private static final Register<CasterId, Coins> ALL = Register.startingAt("purse", Coins.NONE);
    private static final RefusalType SHORT = RefusalType.impossible("insufficient-funds", "C3", "Not enough money");

    private Purse() {}

    public static Coins of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    /** What the caster would have to borrow to pay the price. */
    public static Coins shortfall(Campaign campaign, CasterId caster, Coins price) {
        return price.minus(of(campaign, caster).atMost(price));
    }

    public static void requireFunds(Decision decision, CasterId caster, Coins price, String purchase) {
        Coins lacking = shortfall(decision.campaign(), caster, price);
        if (!lacking.isZero()) {
            String detail = Phrase.of(
                    decision.campaign(),
                    "{} has {} and {} takes {}. Borrow {}, or spend less.",
                    caster,
                    of(decision.campaign(), caster),
                    purchase,
                    price,
                    lacking);
            throw new Refusal(SHORT, detail, new Shortfall(caster, lacking)).raise();
        }
    }

    /** Gives someone who has just been added their opening balance, if they have one. */
    @Internal
    public static void open(Decision decision, CasterId holder, @Nullable Coins amount) {
        if (amount != null && !amount.isZero()) {
            decision.emit(new MoneyEvent.PurseOpened(holder, amount));
        }
    }

    /** Has the caster pay the price of a project. */
    public static void payFor(Decision decision, CasterId caster, Coins price, ProjectId project) {
        requireFunds(decision, caster, price, "the work");
        if (!price.isZero()) {
            decision.emit(new MoneySpent(caster, price, project));
        }
    }

    static void requireFunds(Decision decision, PartyId payer, Coins price, String purchase) {
        payer.purse(decision.campaign()).ifPresent(caster -> requireFunds(decision, caster, price, purchase));
    }

    static Campaign add(Campaign campaign, CasterId caster, Coins amount) {
        return ALL.update(campaign, caster, purse -> purse.plus(amount));
    }

    static Campaign take(Campaign campaign, CasterId caster, Coins amount) {
        return ALL.update(campaign, caster, purse -> purse.minus(amount));
    }

    static Campaign move(Campaign campaign, PartyId from, PartyId to, Coins amount) {
        Campaign paid = from.purse(campaign)
                .map(caster -> take(campaign, caster, amount))
                .orElse(campaign);
        return to.purse(paid).map(caster -> add(paid, caster, amount)).orElse(paid);
    }
}
