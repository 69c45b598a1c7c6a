package org.ledgerdemain.domain.play;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;
import org.ledgerdemain.domain.goblins.Assistant;
import org.ledgerdemain.domain.goblins.BeginResearch;
import org.ledgerdemain.domain.goblins.EnterCaster;
import org.ledgerdemain.domain.goblins.GiveBook;
import org.ledgerdemain.domain.goblins.GoblinRules;
import org.ledgerdemain.domain.goblins.LearnFreeSpell;
import org.ledgerdemain.domain.goblins.LoseBook;
import org.ledgerdemain.domain.goblins.MemorizeSpells;
import org.ledgerdemain.domain.goblins.Pace;
import org.ledgerdemain.domain.goblins.RecordBook;
import org.ledgerdemain.domain.goblins.RollAttempt;
import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** What only a table of Goblins &amp; Greatswords does. */
final class GoblinMoves {
    private static final int MOST_BOOKS = 12;
    private static final List<List<String>> MAGE_LISTS =
            List.of(List.of("mind", "matter"), List.of("mind", "nature"), List.of("matter", "divine"));

    static final List<Move> ALL = List.of(
            Move.of(4, GoblinMoves::sheet).onlyIf(Scene::welcomesNewcomer),
            Move.of(3, scene -> scene.roster(() -> sheet(scene))).onlyIf(Scene::welcomesNewcomer),
            Move.of(8, GoblinMoves::enter).onlyIf(Scene::welcomesNewcomer),
            Move.of(10, GoblinMoves::pickFreeSpell),
            Move.of(14, GoblinMoves::memorize),
            Move.of(45, GoblinMoves::cast),
            Move.of(18, GoblinMoves::research),
            Move.of(24, scene -> new RollAttempt(scene.toRoll(), scene.chance().between(1, 20))),
            Move.of(1, GoblinMoves::recordBook)
                    .onlyIf(scene -> SpellBook.ALL.all(scene.campaign()).size() < MOST_BOOKS),
            Move.of(
                    1,
                    scene -> new GiveBook(
                            scene.chance()
                                    .oneOf(SpellBook.ALL.all(scene.campaign()).stream())
                                    .id(),
                            scene.party())),
            Move.of(
                    1,
                    scene -> new LoseBook(scene.chance()
                            .oneOf(SpellBook.ALL.all(scene.campaign()).stream())
                            .id())));

    private GoblinMoves() {}

    static BeginResearch research(Scene scene) {
        Chance chance = scene.chance();
        Caster caster = scene.caster();
        Spell spell = scene.toResearch(caster);
        Stream<Caster> colleagues = Caster.living(scene.campaign())
                .filter(other -> !other.equals(caster) && !Collections.disjoint(other.lists(), spell.lists()));
        List<Assistant> assistants = chance.some(chance.between(0, 2), colleagues).stream()
                .map(other -> new Assistant(
                        other.id(),
                        chance.oneOf(AssistanceMode.class),
                        chance.maybe(0.5, () -> chance.oneOf(FeePayment.class))))
                .toList();
        return new BeginResearch(
                null,
                caster.id(),
                spell.spell(),
                chance.maybe(0.3, () -> chance.some(2, scene.known(caster))),
                chance.maybe(0.1, () -> true),
                chance.maybe(0.5, () -> chance.oneOf(Pace.class)),
                assistants.isEmpty() ? null : assistants);
    }

    private static AddCaster sheet(Scene scene) {
        return scene.chance().happens(0.65)
                ? scene.sheet(GoblinRules.MAGE, scene.chance().oneOf(MAGE_LISTS), null)
                : scene.sheet(GoblinRules.CLERIC, List.of(scene.chance().oneOf(List.of("divine", "nature"))), null);
    }

    private static GameCommand enter(Scene scene) {
        Chance chance = scene.chance();
        AddCaster sheet = sheet(scene);
        List<SpellId> spells = chance.some(
                4,
                scene.spellsOn(sheet.lists())
                        .filter(spell -> spell.order().equals(Order.FIRST))
                        .map(Spell::spell));
        return new EnterCaster(
                sheet,
                spells.subList(0, 2),
                spells.subList(0, 1),
                chance.maybe(0.5, () -> List.of(Order.FIRST)),
                scene.openingSlots(),
                chance.maybe(
                        0.7,
                        () -> List.of(new EnterCaster.PastAttempts(
                                spells.get(2), chance.between(1, 3), chance.happens(0.3)))),
                scene.openingDebts(),
                chance.maybe(
                        0.7,
                        () -> new EnterCaster.OpeningResearch(
                                null, spells.get(3), null, null, null, null, chance.between(0, 6))));
    }

    private static GameCommand pickFreeSpell(Scene scene) {
        Caster caster = scene.caster();
        List<Order> waiting = scene.readiness(caster).freePicks();
        Stream<Spell> choice =
                scene.learnable(caster).filter(spell -> waiting.isEmpty() || waiting.contains(spell.order()));
        return new LearnFreeSpell(caster.id(), scene.chance().oneOf(choice).spell());
    }

    private static GameCommand memorize(Scene scene) {
        Caster caster = scene.caster();
        int count = scene.readiness(caster).memory() + (scene.chance().happens(0.1) ? 1 : 0);
        Slots slots = Slots.of(scene.campaign(), caster.id());
        Stream<SpellId> castable = scene.known(caster).filter(spell -> {
            Order order = Rulebook.spell(scene.campaign(), spell).order();
            return !order.isCantrip() && slots.reaches(order);
        });
        return new MemorizeSpells(caster.id(), scene.chance().some(count, castable));
    }

    private static GameCommand cast(Scene scene) {
        Caster caster = scene.caster();
        Stream<SpellId> choice;
        if (scene.chance().happens(0.6)) {
            choice = scene.readiness(caster).memorized().stream();
        } else {
            choice = caster.npc() ? scene.spellsOn(caster.lists()).map(Spell::spell) : scene.known(caster);
        }
        return new CastSpell(caster.id(), scene.chance().oneOf(choice), null, scene.reversed());
    }

    private static GameCommand recordBook(Scene scene) {
        return new RecordBook(
                null,
                "The book of " + scene.name(),
                scene.party(),
                scene.chance().some(8, scene.spells().map(Spell::spell)));
    }
}
