package org.ledgerdemain.web.pages.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.casters.AtHand;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.web.forms.Typed;

/**
 * One caster at the table.
 *
 * @param rolls their research that waits for its roll
 */
public record Card(Sheet sheet, AtHand atHand, List<DueItem> rolls) {
    private static final int UNFOLDED_SPELLS = 12;

    /**
     * The slots of one order, and its spells.
     *
     * @param placed those that have a place on the card. One that is spent keeps it, lest another slide under a finger.
     * @param ready those that can be cast or, in a fight, prepared
     */
    public record Line(
            Order order, int total, int left, List<AtHand.SpellAtHand> placed, List<AtHand.SpellAtHand> ready) {}

    public List<Line> lines() {
        return IntStream.rangeClosed(0, Order.HIGHEST)
                .mapToObj(Order::new)
                .map(this::line)
                .filter(line -> line.total() > 0 || !line.placed().isEmpty())
                .toList();
    }

    public List<AtHand.SpellAtHand> holdable() {
        return atHand.spells().stream()
                .filter(it -> it.preparable() && it.castable())
                .toList();
    }

    public Optional<AtHand.SpellAtHand> held() {
        return atHand.spells().stream().filter(this::isHeld).findFirst();
    }

    /** The spells that cannot be used now, gathered by the reason. */
    public Map<Refusal, List<Spell>> blocked() {
        return atHand.spells().stream()
                .filter(it -> !it.castable() && !it.preparable() && !isHeld(it))
                .collect(groupingBy(
                        it -> requireNonNull(it.whyNot()),
                        LinkedHashMap::new,
                        Collectors.mapping(AtHand.SpellAtHand::spell, Collectors.toList())));
    }

    public boolean needsMemorizing() {
        return memorizes() && Lists.orNone(sheet.memorized()).isEmpty();
    }

    /** An NPC's many spells are folded away, to leave room for the party. */
    public boolean isFolded() {
        return sheet.npc()
                && lines().stream().mapToInt(line -> line.placed().size()).sum() > UNFOLDED_SPELLS;
    }

    public boolean memorizes() {
        return sheet.memorized() != null
                && !sheet.npc()
                && atHand.spells().stream().anyMatch(it -> !it.spell().order().isCantrip());
    }

    private Line line(Order order) {
        Optional<Sheet.SlotsOfOrder> slots =
                sheet.slots().stream().filter(it -> it.order().equals(order)).findFirst();
        List<AtHand.SpellAtHand> ofOrder = atHand.spells().stream()
                .filter(it -> it.spell().order().equals(order))
                .toList();
        return new Line(
                order,
                slots.map(Sheet.SlotsOfOrder::total).orElse(0),
                slots.map(Sheet.SlotsOfOrder::left).orElse(0),
                ofOrder.stream()
                        .filter(it -> isReady(it) || isHeld(it) || (slots.isPresent() && isInMind(it.spell())))
                        .toList(),
                ofOrder.stream().filter(this::isReady).toList());
    }

    private boolean isReady(AtHand.SpellAtHand spell) {
        return (spell.castable() || spell.preparable()) && !isHeld(spell);
    }

    private boolean isInMind(Spell spell) {
        return !memorizes()
                || spell.order().isCantrip()
                || Lists.orNone(sheet.memorized()).contains(spell.spell());
    }

    /** The id of the pips from which a cast of this order takes one. */
    public String pipsOf(Order order) {
        return "pips-" + sheet.id().value() + "-" + order.value();
    }

    private boolean isHeld(AtHand.SpellAtHand spell) {
        return spell.spell().spell().equals(sheet.held());
    }

    public List<Spell> reversible() {
        return lines().stream()
                .flatMap(line -> line.ready().stream())
                .map(AtHand.SpellAtHand::spell)
                .filter(Spell::isReversible)
                .toList();
    }

    /** The form for memorizing, with what is memorized now ticked. */
    public Typed memorizing() {
        return new Typed(Map.of(
                        "spells",
                        Lists.orNone(sheet.memorized()).stream()
                                .map(SpellId::value)
                                .toList()))
                .with("caster", sheet.id());
    }
}
