package org.ledgerdemain.domain.items;

import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.items.ItemEvent.ItemMoved;

/** C19: items change hands, hide and get lost as scrolls do (S11). */
public sealed interface ItemCustodyCommand extends ItemCommand {
    ItemId item();

    /** C19: the item changes owner. */
    @Named("GiveItem")
    record GiveItem(ItemId item, PartyId to) implements ItemCustodyCommand {
        @Override
        public void decide(Decision decision) {
            move(decision, item, Handover.GIVEN, to, null);
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return allowed(campaign, item, Keeping::givers);
        }
    }

    /** C19: the item changes hands, and keeps its owner. */
    @Named("LendItem")
    record LendItem(ItemId item, PartyId to) implements ItemCustodyCommand {
        @Override
        public void decide(Decision decision) {
            move(decision, item, Handover.LENT, to, null);
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return allowed(campaign, item, Keeping::keepers);
        }
    }

    /** C19: with no thief named, nobody knows who has it. */
    @Named("StealItem")
    record StealItem(ItemId item, @Nullable PartyId thief) implements ItemCustodyCommand {
        @Override
        public void decide(Decision decision) {
            move(decision, item, Handover.STOLEN, thief, null);
        }
    }

    /** C19: a hidden item cannot be used until it is recovered. */
    @Named("HideItem")
    record HideItem(ItemId item, String place) implements ItemCustodyCommand {
        public HideItem {
            Check.label("place", place);
        }

        @Override
        public void decide(Decision decision) {
            move(decision, item, Handover.HIDDEN, null, place);
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return allowed(campaign, item, Keeping::keepers);
        }
    }

    /** C19: nobody knows where it is. */
    @Named("LoseItem")
    record LoseItem(ItemId item) implements ItemCustodyCommand {
        @Override
        public void decide(Decision decision) {
            move(decision, item, Handover.LOST, null, null);
        }
    }

    /** C19: from a borrower, a thief, a hiding place or wherever it was lost; by its owner, unless another is named. */
    @Named("RecoverItem")
    record RecoverItem(ItemId item, @Nullable PartyId by) implements ItemCustodyCommand {
        @Override
        public void decide(Decision decision) {
            PartyId finder =
                    Item.CUSTODY.finder(decision, decision.find(Item.ALL, item).keeping(), by);
            decision.emit(new ItemMoved(item, Handover.RECOVERED, finder, null));
        }

        @Override
        public Set<CasterId> playedBy(Campaign campaign) {
            return by == null ? allowed(campaign, item, Keeping::keepers) : Set.of();
        }
    }

    /** C19: the item is no more. */
    @Named("DestroyItem")
    record DestroyItem(ItemId item) implements ItemCustodyCommand {
        @Override
        public void decide(Decision decision) {
            Item.CUSTODY.requireExisting(decision, decision.find(Item.ALL, item).keeping());
            decision.emit(new ItemMoved(item, Handover.DESTROYED, null, null));
        }
    }

    private static void move(
            Decision decision, ItemId item, Handover how, @Nullable PartyId party, @Nullable String place) {
        Item.CUSTODY.require(decision, decision.find(Item.ALL, item).keeping(), how, party);
        decision.emit(new ItemMoved(item, how, party, place));
    }

    private static Set<CasterId> allowed(
            Campaign campaign, ItemId item, BiFunction<Keeping, Campaign, Set<CasterId>> who) {
        return Item.ALL
                .find(campaign, item)
                .map(it -> who.apply(it.keeping(), campaign))
                .orElse(Set.of());
    }
}
