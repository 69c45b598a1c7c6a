package org.ledgerdemain.domain.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Plays;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.GrantSpell;
import org.ledgerdemain.domain.casting.ReadMagic;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.items.PlaceItem;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.BeginCopying;
import org.ledgerdemain.domain.vancian.BeginCrafting;
import org.ledgerdemain.domain.vancian.BeginResearch;
import org.ledgerdemain.domain.vancian.BeginRewriting;
import org.ledgerdemain.domain.vancian.Copy;
import org.ledgerdemain.domain.vancian.EnterCaster;
import org.ledgerdemain.domain.vancian.LearnFreeSpell;
import org.ledgerdemain.domain.vancian.LearnFromMentor;
import org.ledgerdemain.domain.vancian.MemorizeSpells;
import org.ledgerdemain.domain.vancian.OwnBook;
import org.ledgerdemain.domain.vancian.RollAttempt;
import org.ledgerdemain.domain.vancian.Writings;

/** What only a Vancian table does. */
final class VancianMoves {
    static final List<Move> ALL = List.of(
            Move.of(4, VancianMoves::sheet).onlyIf(Scene::welcomesNewcomer),
            Move.of(3, scene -> scene.roster(() -> sheet(scene))).onlyIf(Scene::welcomesNewcomer),
            Move.of(8, VancianMoves::enter).onlyIf(Scene::welcomesNewcomer),
            Move.of(14, VancianMoves::pickFreeSpell),
            Move.of(18, VancianMoves::memorize),
            Move.of(40, VancianMoves::cast),
            Move.of(4, scene -> new CastSpell(scene.casterId(), ReadMagic.SPELL, null, null)),
            Move.of(
                    2,
                    scene -> new GrantSpell(
                            scene.caster(it -> it.lists().contains("magic-user"))
                                    .id(),
                            ReadMagic.SPELL)),
            Move.of(10, VancianMoves::research),
            Move.of(6, VancianMoves::craft),
            Move.of(4, VancianMoves::learnFromMentor),
            Move.of(12, VancianMoves::copy),
            Move.of(30, VancianMoves::findScroll).onlyIf(scene -> !ItemMoves.hasPlenty(scene)),
            Move.of(1, scene -> Plays.option("copying", true)),
            Move.of(1, scene -> Plays.option("book-is-limited", false)),
            Move.of(4, scene -> new BeginRewriting(null, scene.casterId(), null)),
            Move.of(4, VancianMoves::rewriteOne),
            Move.of(20, scene -> new RollAttempt(scene.toRoll(), scene.chance().between(1, 100))));

    private VancianMoves() {}

    static BeginResearch research(Scene scene) {
        Caster caster = scene.caster();
        return new BeginResearch(null, caster.id(), scene.toResearch(caster).spell(), lowerChance(scene));
    }

    private static @Nullable Integer lowerChance(Scene scene) {
        return scene.chance().maybe(0.3, () -> scene.chance().between(10, 90));
    }

    private static AddCaster sheet(Scene scene) {
        return scene.sheet(scene.chance().oneOf(List.of("magic-user", "elf", "cleric")), null, null);
    }

    private static GameCommand enter(Scene scene) {
        Chance chance = scene.chance();
        AddCaster sheet = sheet(scene);
        String list = sheet.casterClass().equals("cleric") ? "cleric" : "magic-user";
        List<SpellId> spells = chance.some(
                3,
                scene.spellsOn(List.of(list))
                        .filter(spell -> spell.order().equals(Order.FIRST))
                        .map(Spell::spell));
        ItemKind item = chance.maybe(0.2, () -> ItemKind.SCROLL);
        return new EnterCaster(
                sheet,
                spells.subList(0, 2),
                chance.maybe(0.7, () -> spells.subList(0, 1)),
                null,
                scene.openingSlots(),
                scene.openingDebts(),
                chance.maybe(
                        0.5,
                        () -> new EnterCaster.OpeningWork(
                                null,
                                spells.get(item == null ? 2 : 0),
                                item,
                                null,
                                chance.maybe(0.3, () -> true),
                                chance.between(0, 6))));
    }

    private static GameCommand pickFreeSpell(Scene scene) {
        Caster caster = scene.caster();
        List<Order> waiting = scene.readiness(caster).freePicks();
        return new LearnFreeSpell(
                caster.id(),
                scene.chance()
                        .oneOf(scene.learnable(caster)
                                .filter(spell -> waiting.isEmpty() || waiting.contains(spell.order())))
                        .spell());
    }

    /** Now and then one copy too many. */
    private static GameCommand memorize(Scene scene) {
        Chance chance = scene.chance();
        Caster caster = scene.caster();
        SlotCounts slots = Slots.of(scene.campaign(), caster.id()).today();
        var copies = new ArrayList<Copy>();
        for (Order order : slots.orders()) {
            List<Spell> known = scene.known(caster)
                    .map(id -> Rulebook.spell(scene.campaign(), id))
                    .filter(spell -> spell.order().equals(order))
                    .toList();
            Stream.generate(() -> chance.oneOf(known))
                    .limit(known.isEmpty() ? 0 : slots.of(order) + (chance.happens(0.03) ? 1 : 0))
                    .forEachOrdered(spell -> copies.add(new Copy(
                            spell.spell(), spell.isReversible() && chance.happens(caster.is("cleric") ? 0.02 : 0.5))));
        }
        return MemorizeSpells.of(caster.id(), copies);
    }

    private static GameCommand cast(Scene scene) {
        Caster caster = scene.caster();
        Stream<SpellId> choice = caster.npc()
                ? scene.spellsOn(caster.lists()).map(Spell::spell)
                : scene.readiness(caster).memorized().stream();
        return new CastSpell(
                caster.id(),
                scene.chance().oneOf(scene.chance().happens(0.1) ? scene.known(caster) : choice),
                null,
                scene.reversed());
    }

    private static GameCommand craft(Scene scene) {
        Chance chance = scene.chance();
        Caster caster = scene.caster();
        return new BeginCrafting(
                null,
                caster.id(),
                chance.oneOf(ItemKind.class),
                chance.oneOf(scene.known(caster)),
                chance.maybe(0.5, () -> chance.between(1, 3)),
                chance.maybe(0.3, () -> "The pride of " + scene.name()),
                chance.maybe(0.3, () -> scene.coins(900)),
                chance.maybe(0.3, () -> chance.between(1, 9)),
                lowerChance(scene));
    }

    private static GameCommand learnFromMentor(Scene scene) {
        Caster caster = scene.caster();
        return new LearnFromMentor(
                null, caster.id(), scene.chance().oneOf(scene.learnable(caster)).spell());
    }

    private static GameCommand findScroll(Scene scene) {
        Caster caster = scene.caster(it -> ReadMagic.isRunningFor(scene.campaign(), it.id()));
        return new PlaceItem(
                null,
                "A scroll of " + scene.name(),
                ItemKind.SCROLL,
                caster.id().asParty(),
                null,
                null,
                scene.chance().some(2, scene.learnable(caster).map(Spell::spell)),
                null,
                null,
                null,
                null,
                null);
    }

    private static GameCommand copy(Scene scene) {
        Caster caster =
                scene.caster(it -> !Writings.toCopyFrom(scene.campaign(), it).isEmpty());
        Item source = scene.chance().oneOf(Writings.toCopyFrom(scene.campaign(), caster));
        return new BeginCopying(null, caster.id(), source.id(), scene.chance().oneOf(source.spells()));
    }

    private static GameCommand rewriteOne(Scene scene) {
        Caster caster = scene.caster();
        return new BeginRewriting(
                null, caster.id(), List.of(scene.chance().oneOf(OwnBook.lacking(scene.campaign(), caster))));
    }
}
