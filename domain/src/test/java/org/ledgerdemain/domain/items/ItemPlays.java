package org.ledgerdemain.domain.items;

import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;

import org.ledgerdemain.domain.casters.CasterId;

/** Short ways to write the commands of magic items. */
public final class ItemPlays {
    public static final ItemId THING = new ItemId("thing");

    private ItemPlays() {}

    public static PlaceItem item(ItemKind kind, CasterId holder, Integer charges, String... held) {
        return new PlaceItem(
                THING, "The thing", kind, holder.asParty(), charges, null, spells(held), null, null, null, null, null);
    }

    public static UseItem use(CasterId user) {
        return UseItem.of(user, THING, null);
    }

    public static UseItem use(CasterId user, String id) {
        return UseItem.of(user, THING, spell(id));
    }
}
