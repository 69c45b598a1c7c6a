package org.ledgerdemain.domain.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.money.DebtEvent.DebtForgiven;
import org.ledgerdemain.domain.money.DebtEvent.DebtRepaid;
import org.ledgerdemain.domain.money.DebtEvent.InterestAccrued;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;

class DebtTest {
    private static final PartyId DEBTOR = ILSA.asParty();
    private static final PartyId CREDITOR = BRAM.asParty();

    /** Ten percent of 101 is 10.1, so each week adds 11. The loan is taken at hour 5. */
    private final Table table = Table.goblins()
            .given(
                    mage(ILSA, 1, 10),
                    mage(BRAM, 1, 10),
                    guild(),
                    hours(5),
                    new Borrow(LOAN, DEBTOR, CREDITOR, coins(101), 10, new Interest(10, 7)));

    @Test
    @DisplayName("C4: what a loan takes from one purse arrives in the other, and comes back the same way")
    void conserved() {
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsExactly(RICH + 101, RICH - 101);
        table.given(days(7), repay(112));
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsExactly(RICH - 11, RICH + 11);
        assertThat(Debt.ALL.open(table.campaign())).isEmpty();
    }

    @Test
    @DisplayName("C4: interest comes with each full period, is simple, and rounds up period by period")
    void interest() {
        assertThat(table.given(hours(7 * 24 - 1)).debt(LOAN).outstanding()).isEqualTo(coins(101));
        table.when(hours(1)).then(new ClockAdvanced(new Hours(1)), new InterestAccrued(LOAN, 1, coins(11)));
        table.when(days(22)).thenIncludes(new InterestAccrued(LOAN, 3, coins(33)));
        assertThat(table.debt(LOAN).outstanding()).isEqualTo(coins(145));
    }

    @Test
    @DisplayName("C4: a payment goes to interest first, and later interest is on what principal is left")
    void interestFirst() {
        table.given(days(7)).when(repay(5)).thenIncludes(new DebtRepaid(LOAN, DEBTOR, coins(5), Coins.NONE));
        table.when(repay(57))
                .then(
                        new DebtRepaid(LOAN, DEBTOR, coins(6), coins(51)),
                        new MoneyTransferred(DEBTOR, CREDITOR, coins(57), LOAN, null));
        assertThat(table.given(days(7)).debt(LOAN).outstanding()).isEqualTo(coins(55));
    }

    @Test
    @DisplayName("C4: a third party may pay")
    void thirdParty() {
        table.given(new RepayDebt(LOAN, coins(101), GUILD));
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsExactly(RICH + 101, RICH);
    }

    @Test
    @DisplayName("C4: a debt is forgiven in part or whole, interest first, and no money moves")
    void forgiven() {
        table.given(days(7)).when(new ForgiveDebt(LOAN, coins(12))).then(new DebtForgiven(LOAN, coins(11), coins(1)));
        table.when(new ForgiveDebt(LOAN, null)).then(new DebtForgiven(LOAN, Coins.NONE, coins(100)));
        assertThat(table.when(new ForgiveDebt(LOAN, null)).thenRefused("C4", "overpayment"))
                .startsWith("This debt is settled.");
    }

    @Test
    @DisplayName("C4: nobody pays more than is owed, or more than they have (C3)")
    void overpayment() {
        assertThat(table.whenOverridden(repay(102)).thenRefused("C4", "overpayment"))
                .startsWith("Ilsa owes only 101 sp");
        table.given(new SpendMoney(ILSA, coins(RICH + 1))).when(repay(101)).thenRefused("C3", "insufficient-funds");
    }

    @Test
    @DisplayName("C4: a debt is overdue from the day after its due day, and nothing is collected")
    void overdue() {
        assertThat(table.given(days(9), hours(18)).debt(LOAN).isOverdue(table.now()))
                .isFalse();
        assertThat(table.given(hours(1)).debt(LOAN).isOverdue(table.now())).isTrue();
        assertThat(table.purse(ILSA)).isEqualTo(RICH + 101);
        assertThat(table.given(repay(112)).debt(LOAN).isOverdue(table.now())).isFalse();
    }

    @Test
    @DisplayName("C4: a new loan falls due today at the earliest")
    void dueDay() {
        table.given(days(2))
                .when(new Borrow(null, DEBTOR, GUILD, coins(1), 2, null))
                .thenRefused("C4", "due-day-past");
        table.when(new Borrow(null, DEBTOR, GUILD, coins(1), 3, null)).thenAccepted();
    }

    @Test
    @DisplayName("C8: the debts of the dead stand, bear interest and can be paid by others")
    void death() {
        assertThat(table.given(new RecordDeath(ILSA), days(7)).debt(LOAN).outstanding())
                .isEqualTo(coins(112));
        table.when(repay(1)).thenRefused("C8", "caster-out-of-play");
        table.when(new RepayDebt(LOAN, coins(112), GUILD)).thenAccepted();
    }

    private static RepayDebt repay(long amount) {
        return new RepayDebt(LOAN, coins(amount), null);
    }
}
