package org.ledgerdemain.projections.simulation;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;

/** V1: two classes that reach order 9, and casters of them, since random play keeps to the built-in ones. */
final class HouseClasses {
    private static final Map<String, CasterClass> CLASSES = Map.of(
            "archmage", new CasterClass("magic-user", CasterClass.Magic.ARCANE),
            "prophet", new CasterClass("cleric", CasterClass.Magic.DIVINE));
    private static final Map<Integer, List<Integer>> SLOTS =
            Map.of(2, List.of(2, 1), 5, List.of(2, 2, 1, 0, 1, 0, 1), 9, List.of(3, 2, 1, 1, 1, 1, 2, 2, 1));

    private HouseClasses() {}

    static Command next(Rulebook rulebook, SplittableRandom random) {
        if (!rulebook.tables().containsKey("archmage-slots")) {
            var tables = Map.of("archmage-slots", SLOTS, "prophet-slots", SLOTS);
            List<Spell> spells =
                    IntStream.rangeClosed(7, 9).mapToObj(HouseClasses::wonder).toList();
            return new ChangeRules(new RuleChanges(null, null, null, null, tables, null, spells, null, CLASSES));
        }
        return new AddCaster(
                null,
                "Elder " + random.nextInt(1_000),
                random.nextBoolean() ? "archmage" : "prophet",
                random.nextInt(5, 13),
                random.nextInt(9, 19),
                random.nextInt(9, 19),
                null,
                null,
                null,
                new Coins(60_000),
                random.nextInt(4) == 0,
                null);
    }

    private static Spell wonder(int order) {
        return new Spell(
                new SpellId("wonder-" + order),
                "Wonder " + order,
                new Order(order),
                List.of("magic-user", "cleric"),
                null,
                null,
                true,
                true,
                null,
                new SpellDuration("1 turn per level"),
                new SpellDuration("1d4+1 turns"));
    }
}
