package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Study, and the spells that are prepared after it. */
public sealed interface StudyEvent extends GameEvent {
    /** S7: what breaks concentration. */
    enum Distraction {
        MELEE,
        FLED,
        HIT_BY_SPELL,
        HIT_IN_MELEE,
        DROPPED,
        OTHER
    }

    /** S2: the gift of this order is made, and is not made again. */
    @Named("GiftReceived")
    record GiftReceived(CasterId caster, Order order) implements StudyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Gifts.RECEIVED.update(campaign, caster, orders -> Lists.plus(orders, order));
        }
    }

    @Named("ScrollsStudied")
    record ScrollsStudied(CasterId caster, List<ScrollId> scrolls) implements StudyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            Set<SpellId> open = Library.spellsOn(
                    scrolls.stream().map(id -> Scroll.ALL.get(campaign, id)).toList());
            return StudyDay.ALL.update(campaign, caster, day -> day.opening(open));
        }
    }

    @Named("SpellPrepared")
    record SpellPrepared(CasterId caster, SpellId spell, boolean reversed) implements StudyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.spentBy(StudyDay.ALL.update(campaign, caster, day -> day.holding(this)), caster);
        }
    }

    /** The held spell is let go, and counts as cast today (S8). */
    @Named("SpellReleased")
    record SpellReleased(CasterId caster, SpellId spell) implements StudyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.spentBy(StudyDay.ALL.update(campaign, caster, day -> day.releasing(spell)), caster);
        }
    }

    @Named("ConcentrationBroken")
    record ConcentrationBroken(CasterId caster, SpellId spell, Distraction cause) implements StudyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return StudyDay.ALL.update(campaign, caster, day -> day.losing(spell));
        }
    }
}
