package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollDamaged;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollDestroyed;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollGiven;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollHidden;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollLent;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollLost;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollProtected;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollRecovered;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollStolen;

/** S11: scrolls are given, lent, stolen, hidden, lost, recovered, protected and damaged. */
public sealed interface CustodyCommand extends GameCommand {
    RefusalType OUT_OF_REACH = RefusalType.impossible("scroll-out-of-reach", "S11", "Nobody has the scroll");

    ScrollId scroll();

    /** The scroll changes owner. */
    @Named("GiveScroll")
    record GiveScroll(ScrollId scroll, PartyId to) implements CustodyCommand {
        @Override
        public void decide(Decision decision) {
            Scroll.CUSTODY.require(decision, keeping(decision, scroll), Handover.GIVEN, to);
            decision.emit(new ScrollGiven(scroll, to));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return Scroll.ALL
                    .find(campaign, scroll)
                    .map(it -> it.keeping().givers(campaign))
                    .orElse(Set.of());
        }
    }

    /** The scroll changes hands, and keeps its owner. */
    @Named("LendScroll")
    record LendScroll(ScrollId scroll, PartyId to) implements CustodyCommand {
        @Override
        public void decide(Decision decision) {
            Scroll.CUSTODY.require(decision, keeping(decision, scroll), Handover.LENT, to);
            decision.emit(new ScrollLent(scroll, to));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return keeperOf(campaign, scroll);
        }
    }

    /** With no thief named, nobody knows who has it. */
    @Named("StealScroll")
    record StealScroll(ScrollId scroll, @Nullable PartyId thief) implements CustodyCommand {
        @Override
        public void decide(Decision decision) {
            Scroll.CUSTODY.require(decision, keeping(decision, scroll), Handover.STOLEN, thief);
            decision.emit(new ScrollStolen(scroll, thief));
        }
    }

    /** A hidden scroll is not at hand for morning study. */
    @Named("HideScroll")
    record HideScroll(ScrollId scroll, String place) implements CustodyCommand {
        public HideScroll {
            Check.label("place", place);
        }

        @Override
        public void decide(Decision decision) {
            decision.emit(new ScrollHidden(atHand(decision, scroll), place));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return keeperOf(campaign, scroll);
        }
    }

    /** S11: a lost scroll takes only its own spells out of the next study. */
    @Named("LoseScroll")
    record LoseScroll(ScrollId scroll) implements CustodyCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new ScrollLost(atHand(decision, scroll)));
        }
    }

    /** From a borrower, a thief, a hiding place or wherever it was lost; by its owner, unless another is named. */
    @Named("RecoverScroll")
    record RecoverScroll(ScrollId scroll, @Nullable PartyId by) implements CustodyCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new ScrollRecovered(scroll, Scroll.CUSTODY.finder(decision, keeping(decision, scroll), by)));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return by == null ? keeperOf(campaign, scroll) : Set.of();
        }
    }

    /** S11: how the scroll is kept. The GM is shown this when ruling on damage. */
    @Named("ProtectScroll")
    record ProtectScroll(ScrollId scroll, Protection protection) implements CustodyCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new ScrollProtected(atHand(decision, scroll), protection));
        }

        /** A ward is magic that the GM must grant. */
        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return protection == Protection.MAGICAL_WARD ? Set.of() : keeperOf(campaign, scroll);
        }
    }

    /** The GM rules which spells are spoiled. With none named, or none left, the scroll is destroyed. */
    @Named("DamageScroll")
    record DamageScroll(
            ScrollId scroll, Mishap cause, @Nullable List<SpellId> spells) implements CustodyCommand {
        private static final RefusalType NOT_ON_IT =
                RefusalType.impossible("spell-not-on-scroll", "S11", "Not on the scroll");

        public DamageScroll {
            Check.size("spells", spells, 1, Limits.LIST_ITEMS);
            Check.distinct("spells", spells);
        }

        @Override
        public void decide(Decision decision) {
            List<SpellId> legible = Scroll.named(decision, scroll).spells();
            List<SpellId> strays = Lists.minus(Lists.orNone(spells), legible);
            decision.require(
                    strays.isEmpty(), NOT_ON_IT, "That scroll does not hold {}. Name spells that are on it.", strays);
            decision.emit(
                    spells == null || spells.containsAll(legible)
                            ? new ScrollDestroyed(scroll, cause)
                            : new ScrollDamaged(scroll, cause, spells));
        }
    }

    private static Keeping keeping(Decision decision, ScrollId id) {
        return decision.find(Scroll.ALL, id).keeping();
    }

    private static ScrollId atHand(Decision decision, ScrollId id) {
        Scroll.CUSTODY.requireAtHand(decision, keeping(decision, id));
        return id;
    }

    private static Set<CasterId> keeperOf(Campaign campaign, ScrollId id) {
        return Scroll.ALL
                .find(campaign, id)
                .map(it -> it.keeping().keepers(campaign))
                .orElse(Set.of());
    }
}
