package org.ledgerdemain.projections.csv;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.casters.KnownSpells.ListKnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.journal.Why.GetStatement;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Totalled;
import org.ledgerdemain.projections.story.Figure;

/** The tables of what casters are and have. */
final class CasterTables {
    private CasterTables() {}

    /** Its headings are those of a roster, so it imports into another campaign. */
    static CsvTable<Sheet> casters(Order highest) {
        CsvTable<Sheet> table = CsvTable.<Sheet>ofAll((request, context) -> request.casters(context).stream()
                        .map(caster -> context.ask(new GetSheet(caster.value())))
                        .toList())
                .with("id", Sheet::id)
                .with("name", Sheet::name)
                .with("class", Sheet::casterClass)
                .with("level", Sheet::level)
                .with("title", Sheet::title)
                .with("intelligence", Sheet::intelligence)
                .with("wisdom", Sheet::wisdom)
                .with("dexterity", Sheet::dexterity)
                .with("lists", Sheet::lists)
                .with("church", Sheet::church)
                .with("npc", Sheet::npc)
                .with("life", Sheet::life)
                .with("adventuring", Sheet::adventuring)
                .with("purse", it -> it.purse().value())
                .with("memory", Sheet::memory)
                .named("memorized", Sheet::memorized)
                .named("held", Sheet::held)
                .named("master", Sheet::master);
        for (Order order : Order.upTo(highest.value())) {
            table.with("slots " + order.value(), it -> slots(it, order, Sheet.SlotsOfOrder::total))
                    .with("left " + order.value(), it -> slots(it, order, Sheet.SlotsOfOrder::left));
        }
        return table;
    }

    static CsvTable<?> knownSpells() {
        return CsvTable.ofEach(CsvRequest::casters, ListKnownSpells::new, Totalled::page)
                .with("id", it -> it.row().id())
                .with("name", it -> it.row().name())
                .with("order", it -> it.row().order().value())
                .with("castable", it -> it.row().castable())
                .with("why not", it -> it.row().whyNot())
                .with("learned", it -> learned(it.row(), KnownSpells.Learned::how))
                .with("entry", it -> learned(it.row(), KnownSpells.Learned::entry))
                .dated("", it -> learned(it.row(), KnownSpells.Learned::day));
    }

    static CsvTable<?> statement() {
        return lines(CsvTable.ofEach(CsvRequest::holders, GetStatement::new, page -> page), CsvTable.Owned::row);
    }

    static CsvTable<?> why() {
        return lines(
                        CsvTable.<Line>of((request, paging) ->
                                new ExplainFigure(Figure.parse(requireNonNullElse(request.figure(), "")), paging)),
                        line -> line)
                .with("note", Line::note)
                .with("corrected", Line::corrected)
                .with("inserted", Line::inserted);
    }

    static CsvTable<?> debts() {
        return CsvTable.of((request, paging) -> new ListDebts(request.caster(), paging), Totalled::page)
                .with("id", it -> it.id())
                .with("debtor", it -> it.debtor())
                .with("debtor name", it -> it.debtorName())
                .with("creditor", it -> it.creditor())
                .with("creditor name", it -> it.creditorName())
                .with("origin", it -> it.origin())
                .with("amount", it -> it.amount().value())
                .with("outstanding", it -> it.outstanding().value())
                .with("principal", it -> it.principal().value())
                .with("interest due", it -> it.interestDue().value())
                .with(
                        "percent",
                        it -> it.interest() == null ? null : it.interest().percent())
                .with(
                        "every days",
                        it -> it.interest() == null ? null : it.interest().everyDays())
                .dated("due ", it -> it.dueDay())
                .with("overdue", it -> it.overdue());
    }

    static CsvTable<?> downtime() {
        return CsvTable.of((request, paging) -> new ListProjects(request.caster(), paging), Totalled::page)
                .with("id", it -> it.id())
                .with("caster", it -> it.caster())
                .named("caster name", it -> it.caster())
                .with("kind", it -> it.kind())
                .with("title", it -> it.title())
                .with("status", it -> it.status())
                .with("hours", it -> it.hours().value())
                .with("hours left", it -> it.hoursLeft().value())
                .with("cost", it -> it.cost().value())
                .with("fees", it -> it.fees())
                .with("modifier", it -> it.modifier())
                .dated("begun ", it -> it.begun().day())
                .dated("end ", it -> it.ends() == null ? null : it.ends().day())
                .with(
                        "assistants",
                        it -> it.assistants().stream()
                                .map(Downtime.AssistantView::name)
                                .toList());
    }

    static CsvTable<?> attempts() {
        return CsvTable.ofEach(
                        CsvRequest::casters,
                        (caster, paging) -> new ListProjects(caster, new Paging(0, 1)),
                        projects -> new Page<>(projects.totals().attempts(), null))
                .with("spell", it -> it.row().spell())
                .with("name", it -> it.row().name())
                .with("failures", it -> it.row().failures())
                .with("bonus", it -> it.row().bonus())
                .with("barred", it -> it.row().barred());
    }

    private static <T> CsvTable<T> lines(CsvTable<T> table, Function<T, Line> line) {
        return table.with("entry", it -> line.apply(it).entry())
                .dated("", it -> line.apply(it).day())
                .with("hour", it -> line.apply(it).hour())
                .with("change", it -> line.apply(it).change())
                .with("amount", it -> line.apply(it).amount())
                .with("balance", it -> line.apply(it).balance());
    }

    private static int slots(Sheet sheet, Order order, ToIntFunction<Sheet.SlotsOfOrder> count) {
        return sheet.slots().stream()
                .filter(slots -> slots.order().equals(order))
                .mapToInt(count)
                .sum();
    }

    private static <V> @Nullable V learned(KnownSpells.KnownSpell spell, Function<KnownSpells.Learned, V> part) {
        return spell.learned() == null ? null : part.apply(spell.learned());
    }
}
