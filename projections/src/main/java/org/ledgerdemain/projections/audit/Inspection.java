package org.ledgerdemain.projections.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.money.MoneyEvent.PurseOpened;
import org.ledgerdemain.domain.rulebook.RulebookEvent.RulesChanged;
import org.ledgerdemain.domain.rulebook.RulebookEvent.SpellDefined;
import org.ledgerdemain.projections.audit.AuditorsReport.Finding;
import org.ledgerdemain.projections.audit.AuditorsReport.Findings;
import org.ledgerdemain.projections.audit.AuditorsReport.RollView;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.entries.StepView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.query.QueryContext;

/** Goes through entries one at a time, and gathers what an auditor's report lists of them. */
final class Inspection {
    private final QueryContext context;
    private final Chronicle chronicle;
    private final Newest<Finding> overrides = new Newest<>();
    private final Newest<Finding> houseRules = new Newest<>();
    private final Newest<Finding> windfalls = new Newest<>();
    private final Newest<Finding> struckRolls = new Newest<>();
    private final Newest<Finding> reactions = new Newest<>();
    private final SortedSet<Integer> corrections = new TreeSet<>();
    private final List<RollView> rolls = new ArrayList<>();
    private long windfall;

    Inspection(QueryContext context) {
        this.context = context;
        this.chronicle = context.vantage().timeline().chronicle();
    }

    void inspect(Journal.Found found) {
        EntryView entry = found.view();
        corrections.addAll(entry.correctedBy());
        if (entry.amendments() != null) {
            corrections.add(entry.entry());
        }
        if (entry.reaction() != null) {
            reactions.add(new Finding(
                    entry.entry(),
                    entry.session(),
                    entry.day(),
                    entry.reaction().subscriber(),
                    entry.summary(),
                    entry.status()));
        }
        List<List<StepView>> versions = Journal.viewsIn(context).everyVersion(found.row(), found.steps());
        List<Step> standing = chronicle.stepsOf(entry.entry());
        for (Deed<String> override : Deed.among(versions, standing, step -> overrideOf(step).stream())) {
            overrides.add(finding(entry, override.first(), override.last().summary(), override.status()));
        }
        for (Deed<DieRolled> die : Deed.among(versions, standing, step -> Lists.only(DieRolled.class, step.events()))) {
            noteRoll(entry, die);
        }
        if (entry.status() != EntryStatus.STRUCK) {
            entry.gameSteps().forEach(step -> inspectStanding(entry, step));
        }
    }

    void noteCorrection(Entry correction) {
        corrections.add(correction.number());
    }

    AuditorsReport report(List<Debts.DebtView> overdue, List<DueItem> waiting) {
        List<Finding> mended = Newest.of(corrections).stream()
                .flatMap(number -> Journal.anyEntry(context, number).stream())
                .map(it -> new Finding(it.entry(), it.session(), it.day(), it.by(), it.summary(), it.status()))
                .toList();
        int beyondThePage = Math.max(0, corrections.size() - Limits.PAGE_SIZE);
        return new AuditorsReport(
                findings(overrides),
                new Findings(beyondThePage + mended.size(), mended),
                findings(houseRules),
                findings(windfalls),
                windfall,
                findings(struckRolls),
                overdue,
                waiting,
                DiceTally.of(rolls),
                new AuditorsReport.Rolls(rolls.size(), Newest.of(rolls)),
                findings(reactions));
    }

    private void noteRoll(EntryView entry, Deed<DieRolled> deed) {
        Entry giver = giverOf(entry, deed.first());
        DieRolled die = deed.what();
        rolls.add(new RollView(
                entry.entry(),
                giver.by().name(),
                die.source(),
                die.roll(),
                die.sides(),
                die.caster(),
                entry.day(),
                deed.status(),
                giver.number() == entry.entry() ? null : giver.number()));
        if (deed.status() == EntryStatus.STRUCK) {
            struckRolls.add(finding(entry, deed.first(), deed.first().summary(), EntryStatus.STRUCK));
        }
    }

    private void inspectStanding(EntryView entry, StepView step) {
        if (step.events().stream().anyMatch(event -> event instanceof RulesChanged || event instanceof SpellDefined)) {
            houseRules.add(finding(entry, step, step.summary(), EntryStatus.STANDING));
        }
        long amount = step.events().stream()
                .mapToLong(event -> fromNowhere(event, context.campaign()))
                .sum();
        if (amount > 0) {
            // The sentence of an arrival leaves out the purse.
            String sum = step.details() == null ? "" : context.seen().phrase(" It brings {}.", new Coins(amount));
            windfalls.add(finding(entry, step, step.summary() + sum, EntryStatus.STANDING));
            windfall += amount;
        }
    }

    private Finding finding(EntryView entry, StepView step, String summary, EntryStatus status) {
        return new Finding(
                entry.entry(),
                entry.session(),
                entry.day(),
                giverOf(entry, step).by().name(),
                summary,
                status);
    }

    private Entry giverOf(EntryView entry, StepView step) {
        return chronicle.entry(chronicle.sourceOf(entry.entry(), step.command()).putBy());
    }

    private static Optional<String> overrideOf(Step step) {
        return step.overrides().isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(step.command().override());
    }

    private static Findings findings(Newest<Finding> found) {
        return new Findings(found.count(), found.items());
    }

    /** Treasure, an opening purse, and a contact's payment for which nothing is owed. */
    private static long fromNowhere(Event event, Campaign campaign) {
        if (event instanceof MoneyTransferred moved) {
            return moved.debt() == null
                            && moved.from().purse(campaign).isEmpty()
                            && moved.to().purse(campaign).isPresent()
                    ? moved.amount().value()
                    : 0;
        }
        return event instanceof MoneyReceived received
                ? received.amount().value()
                : event instanceof PurseOpened opened ? opened.amount().value() : 0;
    }
}
