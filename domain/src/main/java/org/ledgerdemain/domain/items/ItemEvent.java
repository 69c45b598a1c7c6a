package org.ledgerdemain.domain.items;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.SpellId;

/** C19: the life of a magic item. */
public sealed interface ItemEvent extends GameEvent {
    ItemId item();

    /** Its charges follow in an event of their own, since players may not see them. */
    @Named("ItemPlaced")
    record ItemPlaced(
            ItemId item,
            ItemDesign design,
            @Nullable PartyId holder,
            @Nullable String place) implements ItemEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Item.ALL.put(
                    campaign, item, new Item(item, design, design.spells(), null, false, Keeping.of(holder, place)));
        }

        @Internal
        @Override
        public Optional<Id> hides() {
            return place == null ? Optional.empty() : Optional.of(item);
        }
    }

    /** It has so many charges from now on. Only the GM sees this, unless the count is known. */
    @Named("ChargesCounted")
    record ChargesCounted(ItemId item, int charges, boolean known) implements ItemEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Item.ALL.update(campaign, item, it -> it.counted(charges, known));
        }

        @Internal
        @Override
        public boolean isForTheGmAlone() {
            return !known;
        }
    }

    /** The use takes so many charges, whether or not the item has a count. */
    @Named("ItemUsed")
    record ItemUsed(ItemId item, CasterId caster, @Nullable SpellId spell, int spent) implements ItemEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.spentBy(Item.ALL.update(campaign, item, it -> it.used(spell, spent)), caster);
        }
    }

    /** The party is who holds it next, and the place where it is hidden. */
    @Named("ItemMoved")
    record ItemMoved(
            ItemId item,
            Handover how,
            @Nullable PartyId party,
            @Nullable String place) implements ItemEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Item.ALL.update(campaign, item, it -> it.with(it.keeping().after(how, party, place)));
        }

        @Internal
        @Override
        public Optional<Id> hides() {
            return place == null ? Optional.empty() : Optional.of(item);
        }

        /** Only the thief knows where a stolen item is. */
        @Internal
        @Override
        public boolean isSecretIn(Campaign before) {
            return place != null
                    && Item.ALL
                            .find(before, item)
                            .filter(it -> it.keeping().fate() == Fate.STOLEN)
                            .isPresent();
        }
    }

    /** A spell is added to a book. */
    @Named("SpellWritten")
    record SpellWritten(ItemId item, SpellId spell) implements ItemEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Item.ALL.update(campaign, item, it -> it.holding(Lists.plus(it.spells(), spell)));
        }
    }

    /** A spell vanishes from a scroll without being cast. */
    @Named("SpellErased")
    record SpellErased(ItemId item, SpellId spell) implements ItemEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Item.ALL.update(campaign, item, it -> it.without(spell));
        }
    }
}
