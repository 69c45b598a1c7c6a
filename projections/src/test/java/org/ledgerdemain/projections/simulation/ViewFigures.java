package org.ledgerdemain.projections.simulation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.vancian.VancianMagic;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.campaign.Overview;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.downtime.Notes.ListNotes;
import org.ledgerdemain.projections.downtime.Notes.NoteView;
import org.ledgerdemain.projections.downtime.QueueViews.ListQueued;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.effects.RunningEffects.ListEffects;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.items.Items.ListItems;
import org.ledgerdemain.projections.items.Items.ListSpellBooks;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.money.Purses.ListPurses;
import org.ledgerdemain.projections.money.Purses.PurseView;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;

/** What the product's views answer, under the names that the auditor gives its figures. */
final class ViewFigures {
    private static final Set<ProjectStatus> ROLLED =
            Set.of(ProjectStatus.SUCCEEDED, ProjectStatus.FAILED, ProjectStatus.BARRED);

    private final Map<String, String> figures = new TreeMap<>();

    private ViewFigures() {}

    static Map<String, String> of(Played campaign) {
        var views = new ViewFigures();
        Overview overview = campaign.ask(new GetOverview());
        views.figures.put(
                "clock", "day " + overview.day() + ", hour " + overview.hour() + ", minute " + overview.minute());
        everyItem(paging -> campaign.ask(new ListPurses(paging)), views::addPurse);
        everyItem(paging -> campaign.ask(new ListSheets(paging)), views::addSheet);
        if (overview.system().equals(VancianMagic.ID)) {
            everyItem(paging -> campaign.ask(new ListSheets(paging)), views::addCopies);
            everyItem(paging -> campaign.ask(new ListSpellBooks(null, paging)), views::addItem);
        }
        everyItem(paging -> campaign.ask(new ListDebts(null, paging)).page(), views::addDebt);
        everyItem(paging -> campaign.ask(new ListProjects(null, paging)).page(), views::addProject);
        everyItem(paging -> campaign.ask(new ListEffects(null, paging)), views::addEffect);
        everyItem(paging -> campaign.ask(new ListItems(null, paging)), views::addItem);
        everyItem(paging -> campaign.ask(new ListNotes(paging)), views::addNote);
        campaign.ask(new ListQueued(null)).stream()
                .collect(groupingBy(
                        work -> work.caster().value(), mapping(work -> work.id().value(), toList())))
                .forEach((worker, queue) -> views.figures.put("queue of " + worker, queue.toString()));
        return views.figures;
    }

    private void addPurse(PurseView purse) {
        figures.put(
                "purse of " + purse.id().value(), String.valueOf(purse.purse().value()));
    }

    private void addSheet(Sheet sheet) {
        String caster = sheet.id().value();
        String purse = String.valueOf(sheet.purse().value());
        // Two views show a caster's purse, and both must agree with the auditor.
        figures.compute(
                "purse of " + caster,
                (figure, listed) ->
                        purse.equals(listed) ? purse : purse + " on the sheet and " + listed + " in the list");
        sheet.slots()
                .forEach(slots -> figures.put(
                        "slots of " + caster + ", order " + slots.order().value(),
                        slots.left() + " of " + slots.total()));
    }

    private void addCopies(Sheet sheet) {
        figures.put(
                "copies of " + sheet.id().value(),
                sheet.memorized().stream()
                        .map(spell -> spell.value())
                        .sorted()
                        .toList()
                        .toString());
    }

    private void addDebt(Debts.DebtView debt) {
        figures.put(
                "debt " + debt.id().value(),
                "%s owes %s %s and interest of %s%s"
                        .formatted(
                                debt.debtor().value(),
                                debt.creditor().value(),
                                debt.principal().value(),
                                debt.interestDue().value(),
                                debt.overdue() ? ", overdue" : ""));
    }

    private void addProject(Downtime.ProjectView project) {
        String id = project.id().value();
        figures.put(
                "terms of " + id,
                project.cost().value() + " for " + project.hours().value() + " hours");
        if (project.fees() > 0) {
            figures.put("fees of " + id, String.valueOf(project.fees()));
        }
        if (project.modifier() != null) {
            figures.put("modifier of " + id, project.modifier().toString());
        }
        if (ROLLED.contains(project.status())) {
            figures.put("result of " + id, project.status().name());
        }
    }

    private void addNote(NoteView note) {
        if (note.nextDay() != null) {
            figures.put("next day of " + note.id().value(), note.nextDay().toString());
        }
    }

    private void addEffect(EffectView effect) {
        String left = effect.turnsLeft() == null ? "no end" : effect.turnsLeft() + " turns";
        figures.put(
                "effect " + effect.id().value(),
                "%s of %s: %s%s"
                        .formatted(
                                effect.spell() == null
                                        ? "no spell"
                                        : effect.spell().value(),
                                effect.caster() == null
                                        ? "nobody"
                                        : effect.caster().value(),
                                effect.roundsLeft() == null ? left : effect.roundsLeft() + " rounds",
                                effect.concentration() ? ", while concentrating" : ""));
    }

    private void addItem(ItemView item) {
        figures.put(
                "item " + item.id().value(),
                "held by %s, owned by %s, spells %s, charges %s"
                        .formatted(
                                item.holder() == null ? "nobody" : item.holder().value(),
                                item.owner() == null ? "nobody" : item.owner().value(),
                                item.spells().stream()
                                        .map(spell -> spell.value())
                                        .toList(),
                                item.charges() == null ? "not counted" : item.charges()));
    }

    private static <T> void everyItem(Function<Paging, Page<T>> view, Consumer<T> each) {
        for (Long after = 0L; after != null; ) {
            Page<T> page = view.apply(new Paging(after, Paging.WIDEST.limit()));
            page.items().forEach(each);
            after = page.nextAfter();
        }
    }
}
