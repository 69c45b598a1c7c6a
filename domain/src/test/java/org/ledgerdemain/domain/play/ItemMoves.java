package org.ledgerdemain.domain.play;

import java.util.List;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.items.ChargeCost;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemCustodyCommand.DestroyItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.HideItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LendItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LoseItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.RecoverItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.StealItem;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.items.PlaceItem;
import org.ledgerdemain.domain.items.SetCharges;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Magic items: found, used, handed round and lost. */
final class ItemMoves {
    private static final int PLENTY = 20;

    static final List<Move> ALL = List.of(
            Move.of(6, ItemMoves::place).onlyIf(scene -> !hasPlenty(scene)),
            Move.of(14, ItemMoves::use),
            Move.of(
                    1,
                    scene -> new SetCharges(
                            item(scene).id(),
                            scene.chance().maybe(0.6, () -> scene.chance().between(0, 9)),
                            scene.chance().happens(0.5))),
            Move.of(2, scene -> new GiveItem(item(scene).id(), scene.party())),
            Move.of(1, scene -> new LendItem(item(scene).id(), scene.party())),
            Move.of(1, scene -> new StealItem(item(scene).id(), scene.chance().maybe(0.5, scene::party))),
            Move.of(1, scene -> new HideItem(item(scene).id(), "Behind the altar")),
            Move.of(1, scene -> new LoseItem(item(scene).id())),
            Move.of(4, scene -> new RecoverItem(item(scene).id(), scene.chance().maybe(0.2, scene::party))),
            Move.of(1, scene -> new DestroyItem(item(scene).id())),
            Move.of(4, scene -> new DestroyItem(item(scene).id())).onlyIf(ItemMoves::hasPlenty));

    private ItemMoves() {}

    private static GameCommand place(Scene scene) {
        Chance chance = scene.chance();
        ItemKind kind = chance.oneOf(ItemKind.class);
        Caster finder = scene.caster();
        List<SpellId> spells =
                chance.some(chance.between(0, 3), scene.spellsOn(finder.lists()).map(Spell::spell));
        boolean hidden = chance.happens(0.1);
        return new PlaceItem(
                null,
                "The " + Phrase.code(kind) + " of " + scene.name(),
                kind,
                hidden ? null : chance.happens(0.7) ? finder.id().asParty() : scene.party(),
                kind.takesCharges() ? chance.maybe(0.8, () -> chance.between(0, 6)) : null,
                chance.happens(0.3),
                spells,
                spells.isEmpty() ? "It hums." : null,
                spells.isEmpty() ? DungeonMoves.duration(chance) : null,
                chance.maybe(0.3, () -> chance.between(1, 12)),
                hidden ? "In the crypt" : null,
                chance.maybe(
                        0.4,
                        () -> spells.stream()
                                .map(spell -> new ChargeCost(spell, chance.between(0, 3)))
                                .toList()));
    }

    private static GameCommand use(Scene scene) {
        CasterId user = scene.personId();
        Item item = scene.chance().oneOf(Item.heldBy(scene.campaign(), user));
        return UseItem.of(
                user, item.id(), item.spells().isEmpty() ? null : scene.chance().oneOf(item.spells()));
    }

    static boolean hasPlenty(Scene scene) {
        return Item.ALL.open(scene.campaign()).size() >= PLENTY;
    }

    private static Item item(Scene scene) {
        return scene.chance().oneOf(Item.ALL.open(scene.campaign()));
    }
}
