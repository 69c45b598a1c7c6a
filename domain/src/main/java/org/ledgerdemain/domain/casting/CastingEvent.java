package org.ledgerdemain.domain.casting;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Spells learned and cast, and the slots that pay for them. */
public sealed interface CastingEvent extends GameEvent {

    CasterId caster();

    /** A new caster has the slots at once; for any other, see {@link Slots}. */
    @Named("SlotsGranted")
    record SlotsGranted(CasterId caster, SlotCounts slots) implements CastingEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Slots.ALL.put(
                    campaign,
                    caster,
                    Slots.ALL
                            .find(campaign, caster)
                            .map(it -> it.granting(slots))
                            .orElseGet(() -> Slots.fresh(slots)));
        }
    }

    @Named("SlotSpent")
    record SlotSpent(CasterId caster, Order order) implements CastingEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Slots.ALL.update(campaign, caster, it -> it.spending(order));
        }
    }

    @Named("SpellLearned")
    record SpellLearned(CasterId caster, SpellId spell, Learning how) implements CastingEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            var known = new Knowledge.Known(spell, how, GameTime.now(campaign));
            return Knowledge.ALL.update(
                    campaign, caster, it -> new Knowledge(it.spells().plus(spell, known)));
        }
    }

    /** The spell goes off. What it cost is told by the events around it. */
    @Named("SpellCast")
    record SpellCast(CasterId caster, SpellId spell, boolean reversed) implements CastingEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return campaign;
        }
    }
}
