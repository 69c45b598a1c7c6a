package org.ledgerdemain.domain.money;

import java.util.Optional;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtEvent.InterestAccrued;

/**
 * C4: what one party owes another. Nothing is ever collected by itself.
 *
 * @param terms the debt as it was incurred
 * @param periods the periods for which interest has been added
 */
public record Debt(DebtIncurred terms, GameTime since, Coins principal, Coins interest, int periods) {

    public static final Register<DebtId, Debt> ALL =
            Register.of("debt", debt -> !debt.outstanding().isZero());

    private static final RefusalType OVERPAYMENT = RefusalType.impossible("overpayment", "C4", "More than is owed");
    private static final RefusalType SAME_PARTY =
            RefusalType.impossible("same-party", "C4", "Both sides are one party");

    public DebtId id() {
        return terms.debt();
    }

    public PartyId debtor() {
        return terms.debtor();
    }

    public PartyId creditor() {
        return terms.creditor();
    }

    public Coins outstanding() {
        return principal.plus(interest);
    }

    /** What it will come to by a later time, if nothing is paid before then. */
    public Coins outstandingAt(GameTime later) {
        Interest rate = terms.interest();
        return rate == null ? outstanding() : outstanding().plus(rate.on(principal, periodsDue(rate, later)));
    }

    public Optional<GameTime> dueAt() {
        return Optional.ofNullable(terms.dueDay()).map(GameTime::dawnOf);
    }

    /** A debt may be paid at any hour of its due day. */
    public boolean isOverdue(GameTime now) {
        return !outstanding().isZero()
                && dueAt().filter(due -> now.day() > due.day()).isPresent();
    }

    public static void requireTwoParties(Decision decision, PartyId one, PartyId other) {
        decision.require(
                !one.equals(other), SAME_PARTY, "{} stands on both sides. Name someone else for one of them.", one);
    }

    void requireOwing(Decision decision, Coins amount) {
        decision.require(
                !outstanding().isZero(), OVERPAYMENT, "This debt is settled. There is nothing left to pay or forgive.");
        decision.require(
                outstanding().covers(amount),
                OVERPAYMENT,
                "{} owes only {} on this debt. Make it that or less.",
                debtor(),
                outstanding());
    }

    /** Payments, and forgiveness, go to interest first. */
    Coins interestIn(Coins payment) {
        return payment.atMost(interest);
    }

    Debt less(Coins interestPart, Coins principalPart) {
        return new Debt(terms, since, principal.minus(principalPart), interest.minus(interestPart), periods);
    }

    Debt accruing(int morePeriods, Coins amount) {
        return new Debt(terms, since, principal, interest.plus(amount), periods + morePeriods);
    }

    private int periodsDue(Interest rate, GameTime time) {
        return rate.periodsIn(since.until(time)) - periods;
    }

    static void accrueInterest(Decision decision) {
        GameTime now = GameTime.now(decision.campaign());
        for (Debt debt : ALL.open(decision.campaign())) {
            Interest rate = debt.terms.interest();
            if (rate != null) {
                int periods = debt.periodsDue(rate, now);
                Coins amount = rate.on(debt.principal, periods);
                if (!amount.isZero()) {
                    decision.emit(new InterestAccrued(debt.id(), periods, amount));
                }
            }
        }
    }
}
