package org.ledgerdemain.projections.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.fights.DisruptCasting;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Permissions;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.downtime.DueItems.ListWaitingRolls;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** Makes a caster's card from the common rules and the magic system's own sections. */
public final class Cards implements QueryHandlers {
    public record GetCard(String caster) implements Query<Card> {}

    /** All that a member's card has beside their purse. */
    public record GetKit(String member) implements Query<Kit> {}

    /** What the reader may do for a caster or a member with one tap. */
    public record ListActions(String caster) implements Query<List<ActionView>> {}

    /** One thing that can be done, with its command ready to send. */
    public record ActionView(String label, Instruction command) {}

    @QueryHandler
    List<ActionView> handle(ListActions query, QueryContext context) {
        CasterId id = context.holder(query.caster());
        Stream<Action> possible = Caster.ALL.has(context.campaign(), id)
                ? handle(new GetCard(query.caster()), context).actions()
                : Kit.of(context, id, List.of()).actions().filter(Action::isPossible);
        return possible.map(action -> new ActionView(action.label(), Instruction.of(action.command())))
                .distinct()
                .filter(action -> context.seen().runs(id)
                        && Permissions.objection(context.reader(), action.command(), context.whole())
                                .isEmpty())
                .toList();
    }

    @QueryHandler
    Kit handle(GetKit query, QueryContext context) {
        return Kit.of(context, context.holder(query.member()), List.of());
    }

    @QueryHandler
    Card handle(GetCard query, QueryContext context) {
        Sheet sheet = context.ask(new GetSheet(query.caster()));
        var card = new CardContext(context, sheet, KnownSpells.inOrder(context.seen(), sheet.id()));
        SystemCard system = SystemCard.of(context.game());
        List<Action> taps = system.taps(card);
        List<Card.SpellLine> lines = IntStream.rangeClosed(0, Order.MOST)
                .mapToObj(order -> line(card, system, new Order(order), taps))
                .filter(line -> line.total() > 0 || !line.placed().isEmpty())
                .toList();
        Map<Refusal, List<SpellId>> blocked = taps.stream()
                .filter(tap -> !tap.isPossible() && !tap.spent() && !system.isSetApart(card, spellOf(tap)))
                .collect(groupingBy(
                        tap -> requireNonNull(tap.whyNot()),
                        LinkedHashMap::new,
                        Collectors.mapping(tap -> spellOf(tap).spell(), Collectors.toList())));
        boolean runs = context.seen().runs(sheet.id());
        return new Card(
                sheet,
                Stream.concat(rolls(card, system), system.aboveSpells(card).stream())
                        .filter(it -> it.isShown(runs))
                        .toList(),
                lines,
                Lists.plus(system.belowSpells(card), reversed(card, system, lines)).stream()
                        .filter(it -> it.isShown(runs))
                        .toList(),
                Kit.of(context, sheet.id(), runs ? disruptions(card, lines) : List.of()),
                blocked,
                runs ? system.links(card) : List.of());
    }

    private static Card.SpellLine line(CardContext card, SystemCard system, Order order, List<Action> taps) {
        Optional<Sheet.SlotsOfOrder> slots = card.sheet().slots().stream()
                .filter(it -> it.order().equals(order))
                .findFirst();
        List<Action> placed = taps.stream()
                .filter(tap -> spellOf(tap).order().equals(order))
                .filter(tap -> tap.isPossible()
                        || system.isSetApart(card, spellOf(tap))
                        || ((slots.isPresent() || order.isCantrip()) && system.isInMind(card, spellOf(tap))))
                .toList();
        return new Card.SpellLine(
                order,
                slots.map(Sheet.SlotsOfOrder::total).orElse(0),
                slots.map(Sheet.SlotsOfOrder::left).orElse(0),
                placed,
                placed.stream()
                        .filter(tap -> tap.isPossible() && !system.isSetApart(card, spellOf(tap)))
                        .toList());
    }

    private static Stream<Section> rolls(CardContext card, SystemCard system) {
        return card.context().ask(new ListWaitingRolls()).stream()
                .filter(due -> due.party().equals(card.caster().asParty()))
                .map(due -> {
                    var project = new ProjectId(due.id());
                    List<Action> roll = system
                            .roll(project)
                            .map(command -> Action.of(
                                    card.context(),
                                    "roll-" + due.id(),
                                    "Roll for the " + card.context().words(project),
                                    command))
                            .stream()
                            .toList();
                    return Section.of(Section.Kind.ROLL, due.id(), due.words()).with(roll);
                });
    }

    private static Section reversed(CardContext card, SystemCard system, List<Card.SpellLine> lines) {
        return card.section(Section.Kind.FOLDED, "reverse", system.verb(card) + " in reverse")
                .with(lines.stream()
                        .flatMap(line -> line.ready().stream())
                        .map(Cards::spellOf)
                        .distinct()
                        .filter(spell -> spell.isReversible() && system.reversesWhenCasting(card))
                        .map(spell -> card.action(
                                        "reverse", "Reverse of", spell, system.commandFor(card, spell.spell(), true))
                                .saying(spell.name() + ", reversed"))
                        .toList());
    }

    /** C18: of each spell that would cost a slot. */
    private static List<Action> disruptions(CardContext card, List<Card.SpellLine> lines) {
        return lines.stream()
                .filter(line -> line.left() > 0)
                .flatMap(line -> line.placed().stream())
                .map(Cards::spellOf)
                .distinct()
                .map(spell -> card.action(
                        "disrupt", "Hit while casting", spell, new DisruptCasting(card.caster(), spell.spell())))
                .filter(Action::isPossible)
                .toList();
    }

    private static Spell spellOf(Action tap) {
        return requireNonNull(tap.spell());
    }
}
