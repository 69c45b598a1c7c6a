package org.ledgerdemain.projections.books;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SpellsOf;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Why;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.projections.story.Figure;

/** The tables of what casters are and have. */
final class CasterTables {
    private CasterTables() {}

    /** Its headings are those of a roster, so it imports into another campaign. */
    static CsvTable<Sheet> casters() {
        CsvTable<Sheet> table = CsvTable.<Sheet>of(CasterTables::sheets)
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
        for (Order order : Order.slotted()) {
            table.with("slots " + order.value(), it -> slots(it, order, Sheet.SlotsOfOrder::total))
                    .with("left " + order.value(), it -> slots(it, order, Sheet.SlotsOfOrder::left));
        }
        return table;
    }

    static CsvTable<?> knownSpells() {
        return CsvTable.<SpellsOf.KnownSpell>ofEachCaster((caster, paging) -> reading ->
                        new SpellsOf(caster.value(), paging).read(reading).page())
                .with("id", it -> it.row().id())
                .with("name", it -> it.row().name())
                .with("order", it -> it.row().order().value())
                .with("castable", it -> it.row().castable())
                .with("why not", it -> it.row().whyNot())
                .with("learned", it -> learned(it.row(), SpellsOf.Learned::how))
                .with("entry", it -> learned(it.row(), SpellsOf.Learned::entry))
                .dated("", it -> learned(it.row(), SpellsOf.Learned::day));
    }

    static CsvTable<?> statement() {
        return lines(
                CsvTable.<Line>ofEachCaster((caster, paging) -> new Why(Figure.purse(caster), paging)),
                CsvTable.Owned::row);
    }

    static CsvTable<?> why() {
        return lines(
                        CsvTable.<Line>of((request, paging) ->
                                new Why(Figure.parse(requireNonNullElse(request.figure(), "")), paging)),
                        line -> line)
                .with("note", Line::note)
                .with("corrected", Line::corrected)
                .with("inserted", Line::inserted);
    }

    static CsvTable<?> debts() {
        return CsvTable.<Debts.DebtView>of((request, paging) -> reading ->
                        new Debts(request.caster(), paging).read(reading).page())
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
        return CsvTable.<Downtime.ProjectView>of((request, paging) -> reading ->
                        new Downtime(request.caster(), paging).read(reading).page())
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
        return CsvTable.<Downtime.AttemptsView>ofEachCaster((caster, paging) ->
                        reading -> paging.of(new Downtime(caster.value(), new Paging(0, 1))
                                .read(reading)
                                .totals()
                                .attempts()))
                .with("spell", it -> it.row().spell())
                .with("name", it -> it.row().name())
                .with("failures", it -> it.row().failures())
                .with("bonus", it -> it.row().bonus())
                .with("barred", it -> it.row().barred());
    }

    static CsvTable<?> scrolls() {
        return CsvTable.<Scrolls.ScrollView>of((request, paging) -> new Scrolls(request.caster(), paging))
                .with("id", it -> it.id())
                .with("title", it -> it.title())
                .with("kind", it -> it.kind())
                .with("class", it -> it.casterClass())
                .with("church", it -> it.church())
                .named("spells", it -> it.spells())
                .named("spoiled", it -> it.spoiled())
                .with("status", it -> it.status())
                .named("owner", it -> it.owner())
                .named("holder", it -> it.holder())
                .with("place", it -> it.place())
                .with("protection", it -> it.protection());
    }

    private static View<Page<Sheet>> sheets(CsvRequest request, Paging paging) {
        String caster = request.caster();
        return caster == null
                ? Sheet.all(paging)
                : reading -> paging.of(List.of(Sheet.of(caster).read(reading)));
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

    private static <V> @Nullable V learned(SpellsOf.KnownSpell spell, Function<SpellsOf.Learned, V> part) {
        return spell.learned() == null ? null : part.apply(spell.learned());
    }
}
