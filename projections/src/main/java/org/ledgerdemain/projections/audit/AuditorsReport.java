package org.ledgerdemain.projections.audit;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.money.MoneyEvent.PurseOpened;
import org.ledgerdemain.domain.rulebook.RulebookEvent.RulesChanged;
import org.ledgerdemain.domain.rulebook.RulebookEvent.SpellDefined;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.StepView;
import org.ledgerdemain.projections.money.Debts;

/** What a GM would want to look at twice, in the campaign or in one game session. Debts and waiting rolls are those at its end. */
public record AuditorsReport(
        Findings overrides,
        Findings corrections,
        Findings houseRules,
        Findings moneyFromNowhere,
        long moneyFromNowhereTotal,
        Findings struckRolls,
        List<Debts.DebtView> overdueDebts,
        List<DueItem> rollsWaiting,
        List<DiceTally> dice) {
    /** How many there are, and the newest of them, up to a full page. */
    public record Findings(int count, List<Finding> items) {}

    /** One entry that is worth a look. */
    public record Finding(int entry, @Nullable Integer session, int day, String by, String summary) {}

    public static View<AuditorsReport> ofCampaign() {
        return reading -> of(reading, reading, Search.ALL);
    }

    public static View<AuditorsReport> ofSession(int session) {
        return reading -> of(reading, reading.atEndOf(session), new Search(null, null, null, session, null, null));
    }

    private static AuditorsReport of(Reading reading, Reading end, Search search) {
        var audit = new Audit();
        Journal.entries(reading, search, 0).forEachOrdered(row -> audit.inspect(row.body(), reading));
        List<Debts.DebtView> overdue = Debt.ALL.open(end.campaign()).stream()
                .filter(debt -> debt.isOverdue(end.now()) && end.sees(debt.id()))
                .limit(Limits.PAGE_SIZE)
                .map(debt -> Debts.view(end, debt))
                .toList();
        List<DueItem> waiting = DueItem.all(end).stream()
                .filter(due -> due.kind() == Agenda.DueKind.ROLL && due.waiting())
                .toList();
        return new AuditorsReport(
                audit.overrides.findings(),
                audit.corrections.findings(),
                audit.houseRules.findings(),
                audit.windfalls.findings(),
                audit.windfall,
                audit.struckRolls.findings(),
                overdue,
                waiting,
                DiceTally.of(audit.thrown));
    }

    private static final class Pile {
        private final Deque<Finding> newest = new ArrayDeque<>();
        private int count;

        void addIf(boolean found, EntryView entry, String summary) {
            if (found) {
                count++;
                newest.addLast(new Finding(entry.entry(), entry.session(), entry.day(), entry.by(), summary));
            }
            if (newest.size() > Limits.PAGE_SIZE) {
                newest.removeFirst();
            }
        }

        Findings findings() {
            return new Findings(count, List.copyOf(newest));
        }
    }

    private static final class Audit {
        private final Pile overrides = new Pile();
        private final Pile corrections = new Pile();
        private final Pile houseRules = new Pile();
        private final Pile windfalls = new Pile();
        private final Pile struckRolls = new Pile();
        private final List<DiceTally.Thrown> thrown = new ArrayList<>();
        private long windfall;

        void inspect(EntryView entry, Reading reading) {
            corrections.addIf(entry.amendments() != null, entry, entry.summary());
            boolean struck = entry.status() == EntryStatus.STRUCK;
            List<DieRolled> standing = reading.vantage().timeline().chronicle().stepsOf(entry.entry()).stream()
                    .flatMap(step -> step.die().stream())
                    .toList();
            for (StepView former : requireNonNullElse(entry.recorded(), entry.gameSteps())) {
                struckRolls.addIf(
                        Lists.only(DieRolled.class, former.events()).anyMatch(die -> !standing.contains(die)),
                        entry,
                        former.summary());
            }
            for (StepView step : struck ? List.<StepView>of() : entry.gameSteps()) {
                overrides.addIf(!step.overrides().isEmpty(), entry, step.summary());
                houseRules.addIf(
                        step.events().stream()
                                .anyMatch(event -> event instanceof RulesChanged || event instanceof SpellDefined),
                        entry,
                        step.summary());
                long amount = step.events().stream()
                        .mapToLong(event -> fromNowhere(event, reading.campaign()))
                        .sum();
                windfalls.addIf(amount > 0, entry, step.summary());
                windfall += amount;
                Lists.only(DieRolled.class, step.events())
                        .forEach(die -> thrown.add(new DiceTally.Thrown(entry.by(), die)));
            }
        }

        /** Treasure, an opening purse, and a contact's payment for which nothing is owed. */
        private static long fromNowhere(Event event, Campaign campaign) {
            if (event instanceof MoneyTransferred moved) {
                return moved.debt() == null
                                && moved.from().caster(campaign).isEmpty()
                                && moved.to().caster(campaign).isPresent()
                        ? moved.amount().value()
                        : 0;
            }
            return event instanceof MoneyReceived received
                    ? received.amount().value()
                    : event instanceof PurseOpened opened ? opened.amount().value() : 0;
        }
    }
}
