package org.ledgerdemain.domain.casting;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SlotsGranted;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Spell;

/**
 * One caster's slots. C7: a gain waits for the next rested dawn, and a loss applies at once.
 *
 * @param granted what level and scores give
 * @param today what the caster has until the next rested dawn
 */
public record Slots(SlotCounts granted, SlotCounts today, SlotCounts spent) {

    private static final RefusalType NONE_LEFT = RefusalType.breach("no-slot-left", "C18", "No slot left");
    private static final Slots NONE = new Slots(SlotCounts.NONE, SlotCounts.NONE, SlotCounts.NONE);

    static final Register<CasterId, Slots> ALL =
            Register.daily("slots", NONE, (slots, rested) -> rested ? fresh(slots.granted) : slots);

    public static Slots of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    public int left(Order order) {
        return Math.max(0, today.of(order) - spent.of(order));
    }

    /** A caster can cast an order once the table gives a slot in it. Order 0 is always open. */
    public boolean reaches(Order order) {
        return order.isCantrip() || granted.of(order) > 0;
    }

    public boolean anySpent() {
        return !spent.equals(SlotCounts.NONE);
    }

    /** Objects, under the calling system's rule, to a spell above the caster's reach. */
    public static void requireReach(Decision decision, CasterId caster, Spell spell, RefusalType type) {
        decision.require(
                of(decision.campaign(), caster).reaches(spell.order()),
                type,
                "{} is of {} {}, beyond the reach of {}. It must wait for a higher caster level.",
                spell.spell(),
                decision.system().orderWord(),
                spell.order(),
                caster);
    }

    /** Spends a slot. With none left it objects under the calling system's rule, and an override spends nothing. */
    public static void spend(Decision decision, CasterId caster, Order order, RefusalType noneLeft) {
        boolean anyLeft = of(decision.campaign(), caster).left(order) > 0;
        decision.require(
                anyLeft,
                noneLeft,
                "{} has no slot of {} {} left. Slots return at dawn, after a night's rest.",
                caster,
                decision.system().orderWord(),
                order);
        if (anyLeft) {
            decision.emit(new SlotSpent(caster, order));
        }
    }

    /** C18: for a system that has no more to say of what a disrupted spell costs. */
    @Internal
    public static void spendOn(Decision decision, CasterId caster, Spell spell) {
        if (!spell.order().isCantrip()) {
            spend(decision, caster, spell.order(), NONE_LEFT);
        }
    }

    /** What the rulebook gives the caster each day or, for an NPC with no level, what the GM noted (C23). */
    @Internal
    public static SlotCounts due(Decision decision, Caster caster) {

        return caster.hasLevel()
                ? decision.system().slotsOf(decision.rules(), caster)
                : SlotCounts.ofRow(Lists.orNone(caster.calling().slots()));
    }

    static void regrant(Decision decision, CasterId caster) {
        Campaign campaign = decision.campaign();
        SlotCounts due = due(decision, Caster.ALL.get(campaign, caster));
        if (!ALL.has(campaign, caster) || !due.equals(of(campaign, caster).granted)) {
            decision.emit(new SlotsGranted(caster, due));
        }
    }

    static Slots fresh(SlotCounts granted) {
        return new Slots(granted, granted, SlotCounts.NONE);
    }

    Slots granting(SlotCounts counts) {
        return new Slots(counts, SlotCounts.each(order -> Math.min(today.of(order), counts.of(order))), spent);
    }

    Slots spending(Order order) {
        return new Slots(granted, today, spent.plusOne(order));
    }
}
