package org.ledgerdemain.domain.items;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.custody.CustodyRules;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * C19: a magic item.
 *
 * @param spells those that it still holds
 * @param charges with no count, it never runs out
 * @param chargesKnown whether players see the count
 */
public record Item(
        ItemId id,
        ItemDesign design,
        List<SpellId> spells,
        @Nullable Integer charges,
        boolean chargesKnown,
        Keeping keeping) {
    public static final Register<ItemId, Item> ALL =
            Register.of("item", item -> item.keeping.fate().exists());

    private static final RefusalType GONE = RefusalType.impossible("item-gone", "C19", "The item is no more");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.impossible("item-out-of-reach", "C19", "Nobody has the item");
    private static final RefusalType NOT_HELD = RefusalType.breach("item-not-held", "C19", "The item is not at hand");
    static final CustodyRules CUSTODY = new CustodyRules("item", GONE, OUT_OF_REACH, NOT_HELD);

    /** The item that a command has someone use or read. */
    public static Item inHand(Decision decision, CasterId user, ItemId id) {
        Item item = decision.find(ALL, id);
        CUSTODY.requireExisting(decision, item.keeping);
        CUSTODY.requireHeld(decision, item.keeping, user);
        return item;
    }

    public boolean isABook() {
        return design.kind() == ItemKind.BOOK;
    }

    public static List<Item> heldBy(Campaign campaign, CasterId holder) {
        return ALL.open(campaign).stream()
                .filter(item -> item.keeping.isHeldBy(holder))
                .toList();
    }

    /** A scroll that the caster holds, with this spell still on it. */
    @Internal
    public static Optional<Item> scrollWith(Campaign campaign, CasterId holder, SpellId spell) {
        return heldBy(campaign, holder).stream()
                .filter(item -> item.design.kind() == ItemKind.SCROLL && item.spells.contains(spell))
                .findFirst();
    }

    /** To players, an item whose count they do not know is as one that has none. */
    @Internal
    public Item asPlayersKnowIt() {
        return chargesKnown ? this : counted(null, false);
    }

    @Internal
    public Item with(Keeping now) {
        return new Item(id, design, spells, charges, chargesKnown, now);
    }

    Item counted(@Nullable Integer count, boolean known) {
        return new Item(id, design, spells, count, known, keeping);
    }

    Item holding(List<SpellId> written) {
        return new Item(id, design, written, charges, chargesKnown, keeping);
    }

    /** An override may take more charges than there are. Of two copies on a scroll, one vanishes. */
    Item used(@Nullable SpellId spell, int taken) {
        Item charged = counted(charges == null ? null : Math.max(0, charges - taken), chargesKnown);
        return design.kind() == ItemKind.SCROLL && spell != null ? charged.without(spell) : charged;
    }

    Item without(SpellId spell) {
        return holding(Lists.less(spells, List.of(spell)));
    }
}
