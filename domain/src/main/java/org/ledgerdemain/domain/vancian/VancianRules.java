package org.ledgerdemain.domain.vancian;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleOption;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;

/** The parts of a Vancian rulebook. */
@Internal
public final class VancianRules {
    static final int PERCENT = 100;

    static final RuleOption BOOK_IS_LIMITED = new RuleOption(
            "book-is-limited", "V5", "A book holds as many spells of each order as its owner has slots.", true);
    static final RuleOption COPYING =
            new RuleOption("copying", "V7", "A spell that has been read can be copied into one's own book.", false);

    static final RuleNumber MENTOR_DAYS = RuleNumber.days("mentor-days", "V5").withDefault(7);
    static final Rate REWRITING = Rate.perOrder("rewriting", "V6", 1_000, 7);
    static final Rate COPYING_RATE = Rate.perOrder("copying", "V7", 500, 1);
    static final Rate RESEARCH = Rate.perOrder("research", "V8", 1_000, 14);
    static final RuleNumber CHANCE = new RuleNumber("success-chance", "V8", 1, PERCENT).withDefault(85);
    static final Rate CRAFTING = Rate.perOrder("crafting", "V9", 500, 7);
    static final RuleNumber CRAFTING_LEVEL = new RuleNumber("crafting-level", "V9", 1, Limits.LEVEL).withDefault(9);
    static final RuleNumber SCROLL_LEVEL = new RuleNumber("scroll-level", "V9", 1, Limits.LEVEL).withDefault(9);

    private static final RuleTable BONUS_SLOTS =
            RuleTable.slotsOfAnyOrder("bonus-slots", "V1").withDefault(Map.of());

    static final RulebookShape BUILT_IN =
            shape(List.of("magic-user", "elf", "cleric"), List.of("magic-user", "cleric"));

    private VancianRules() {}

    /** V1: each class of the rulebook needs a table of slots, and brings its list. */
    static RulebookShape shapeOf(Rulebook rules) {
        return shape(
                List.copyOf(rules.ownClasses().keySet()),
                rules.ownClasses().values().stream()
                        .map(CasterClass::list)
                        .distinct()
                        .toList());
    }

    /** V1: a score adds slots only to an order that the level already gives. */
    static SlotCounts slotsOf(Rulebook rules, Caster caster) {
        SlotCounts base = SlotCounts.ofRow(rules.row(slotTable(caster.calling().casterClass()), caster.level()));
        SlotCounts bonus = SlotCounts.ofRow(rules.row(
                BONUS_SLOTS,
                isArcane(rules, caster)
                        ? caster.scores().intelligence()
                        : caster.scores().wisdom()));
        return SlotCounts.each(order -> base.of(order) == 0 ? 0 : base.of(order) + bonus.of(order));
    }

    static CasterClass classOf(Rulebook rules, String name) {
        return requireNonNull(rules.ownClasses().get(name), name);
    }

    public static boolean isArcane(Rulebook rules, Caster caster) {
        return classOf(rules, caster.calling().casterClass()).magic() == CasterClass.Magic.ARCANE;
    }

    /** The classes that have the spell on their list. */
    static List<String> classesWith(Rulebook rules, Spell spell) {
        return rules.ownClasses().entrySet().stream()
                .filter(it -> spell.lists().contains(it.getValue().list()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** V10: a spell of two lists may be of both kinds. */
    static boolean isOfKind(Rulebook rules, Spell spell, CasterClass.Magic magic) {
        return classesWith(rules, spell).stream()
                .anyMatch(name -> classOf(rules, name).magic() == magic);
    }

    private static RuleTable slotTable(String casterClass) {
        return RuleTable.slotsOfAnyOrder(casterClass + "-slots", "V1");
    }

    private static RulebookShape shape(List<String> classes, List<String> lists) {
        return new RulebookShape(
                classes,
                lists,
                Order.FIRST,
                List.of(BOOK_IS_LIMITED, COPYING),
                List.of(
                        MENTOR_DAYS,
                        REWRITING.price(),
                        REWRITING.days(),
                        COPYING_RATE.price(),
                        COPYING_RATE.days(),
                        RESEARCH.price(),
                        RESEARCH.days(),
                        CHANCE,
                        CRAFTING.price(),
                        CRAFTING.days(),
                        CRAFTING_LEVEL,
                        SCROLL_LEVEL),
                Lists.plus(classes.stream().map(VancianRules::slotTable).toList(), BONUS_SLOTS),
                new Order(Order.MOST),
                true);
    }
}
