package org.ledgerdemain.projections.hledger;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.casters.CasterEvent.FundAdded;
import org.ledgerdemain.domain.casters.CasterEvent.MemberAdded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtEvent.DebtForgiven;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtEvent.InterestAccrued;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.money.MoneyEvent.PurseOpened;
import org.ledgerdemain.projections.story.Telling;

/**
 * A change to one of the accounts of a caster, a member or a fund: a purse, one side of a debt, or the hours of a project.
 *
 * @param thing the debt or the project whose account it is, or else the caster
 * @param balance what the ledger has for the account once the whole step is done
 * @param cause names the account on the other side
 */
record Movement(CasterId whose, Id thing, String account, long amount, long balance, String cause) {
    static final String OPENING = "opening";
    static final String UNTOLD = "untold";
    static final String TIME = "time";

    static String purseOf(CasterId caster) {
        return "assets:purse:" + caster.value();
    }

    /** Each caster's books balance by themselves, so leaving a hidden caster out unbalances nothing. Contacts have no books. */
    static Stream<Movement> of(Telling telling, Campaign end) {
        // C14: a contact who gets books opens them with the debts that they have.
        return newBooks(telling.event())
                .map(whose -> Debt.ALL.open(telling.after()).stream()
                        .flatMap(debt -> ofDebt(
                                debt,
                                debt.outstanding().value(),
                                debt.outstanding().value(),
                                OPENING,
                                end))
                        .filter(it -> it.whose.equals(whose)))
                .orElseGet(() -> ofFigures(telling, end));
    }

    static Optional<CasterId> newBooks(Event event) {
        return Optional.ofNullable(
                event instanceof MemberAdded added
                        ? added.member()
                        : event instanceof FundAdded added ? added.fund() : null);
    }

    private static Stream<Movement> ofFigures(Telling telling, Campaign end) {
        return telling.sentence().figures().stream()
                .distinct()
                .flatMap(figure -> figure.balanceIn(telling.after()).stream().flatMap(after -> {
                    long amount = after - figure.balanceIn(telling.before()).orElseThrow();
                    long balance = figure.balanceIn(end).orElseThrow();
                    String cause = causeOf(telling.event(), end);
                    Id owner = figure.owner().orElseThrow();
                    if (!(owner instanceof DebtId id)) {
                        var caster = new CasterId(owner.value());
                        return Stream.of(new Movement(caster, caster, purseOf(caster), amount, balance, cause));
                    }
                    return ofDebt(Debt.ALL.get(end, id), amount, balance, cause, end);
                }));
    }

    private static Stream<Movement> ofDebt(Debt debt, long amount, long balance, String cause, Campaign end) {
        String id = debt.id().value();
        return Stream.concat(
                debt.debtor()
                        .concerns(end)
                        .map(debtor -> new Movement(
                                debtor,
                                debt.id(),
                                "liabilities:debts:" + debtor.value() + ":" + id,
                                -amount,
                                -balance,
                                cause)),
                debt.creditor()
                        .concerns(end)
                        .map(creditor -> new Movement(
                                creditor,
                                debt.id(),
                                "assets:loans:" + creditor.value() + ":" + id,
                                amount,
                                balance,
                                cause)));
    }

    static Movement hoursOf(Project project, Beat beat) {
        long done = hoursDone(project.id(), beat.after());
        return new Movement(
                project.caster(),
                project.id(),
                "downtime:" + project.caster().value() + ":" + project.id().value(),
                done - hoursDone(project.id(), beat.before()),
                done,
                TIME);
    }

    boolean isTime() {
        return cause.equals(TIME);
    }

    /** Where a total of such movements goes. A loan and its coins have one cause, and cancel out. */
    String counterAccount(long total) {
        String side = List.of(OPENING, UNTOLD, TIME).contains(cause) ? "equity" : total > 0 ? "income" : "expenses";
        return side + ":" + cause + ":" + whose.value();
    }

    Movement untold() {
        return isTime() ? this : new Movement(whose, thing, account, amount, balance, UNTOLD);
    }

    private static long hoursDone(ProjectId id, Campaign campaign) {
        return Project.ALL
                .find(campaign, id)
                .map(it -> it.work()
                        .receipt()
                        .hours()
                        .minus(it.progress().leftAt(GameTime.now(campaign)))
                        .value())
                .orElse(0);
    }

    private static String causeOf(Event event, Campaign campaign) {
        if (event instanceof MoneySpent spent) {
            return spent.project() == null
                    ? "spending"
                    : Ids.slug(
                            Project.ALL
                                    .get(campaign, spent.project())
                                    .work()
                                    .kind()
                                    .name(),
                            "downtime");
        }
        DebtOrigin origin = event instanceof DebtIncurred debt ? debt.origin() : null;
        if (origin == DebtOrigin.FEE || (event instanceof MoneyTransferred moved && moved.project() != null)) {
            return "fees";
        }
        if (origin == DebtOrigin.DUES) {
            return "dues";
        }
        if (origin == DebtOrigin.OPENING_BALANCE || event instanceof PurseOpened) {
            return OPENING;
        }
        return event instanceof MoneyReceived
                ? "treasure"
                : event instanceof InterestAccrued
                        ? "interest"
                        : event instanceof DebtForgiven ? "forgiven" : "payments";
    }
}
