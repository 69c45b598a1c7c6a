package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleOption;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;

/** The parts of a study-scrolls rulebook. A spell's lists are the classes that can cast it. */
public final class ScrollRules {
    public static final String MAGIC_USER = "magic-user";
    public static final String CLERIC = "cleric";

    static final RuleOption BONUS_NEEDS_CLASS_SLOTS = new RuleOption(
            "bonus-slots-need-class-slots", "S1", "Bonus slots count only in levels that the class table gives.", true);
    static final RuleOption HELD_TAKES_NEW_SLOT = new RuleOption(
            "held-spell-takes-new-slot", "S6", "A spell held over dawn takes a slot of the new day.", true);
    static final RuleOption CLERIC_RETRIES = new RuleOption(
            "cleric-retries-broken-spell",
            "S7",
            "A cleric may prepare a lost spell again that day, with another slot.",
            false);

    static final RuleNumber STUDY_HOURS = new RuleNumber("study-hours", "S3", 1, 12).withDefault(1);
    static final RuleNumber LAST_STUDY_HOUR = new RuleNumber("last-study-hour", "S3", 0, 23).withDefault(5);
    static final RuleNumber SCRIBING_PRICE =
            RuleNumber.price("scribing-price-per-order", "S9").withDefault(100);
    static final RuleNumber SCRIBING_DAYS =
            RuleNumber.days("scribing-days-per-order", "S9").withDefault(7);
    static final RuleNumber DECIPHERING_DAYS =
            RuleNumber.days("deciphering-days-per-order", "S13").withDefault(7);
    static final RuleNumber FIRST_INVESTMENT =
            new RuleNumber("first-order-investment", "S14", 1, 100_000).withDefault(2_000);
    static final RuleNumber CHANCE_PER_INVESTMENT =
            new RuleNumber("chance-per-investment", "S14", 1, 100).withDefault(20);
    static final RuleNumber RESEARCH_DAYS =
            RuleNumber.days("research-days-per-order", "S14").withDefault(7);
    static final RuleNumber COPYING_DAYS =
            RuleNumber.days("copying-days-per-order", "S14").withDefault(7);

    static final RuleTable MAGIC_USER_SLOTS = RuleTable.slots("magic-user-slots", "S1");
    static final RuleTable CLERIC_SLOTS = RuleTable.slots("cleric-slots", "S1");
    static final RuleTable BONUS_SLOTS = RuleTable.slots("bonus-slots", "S1");

    static final RulebookShape SHAPE = new RulebookShape(
            List.of(MAGIC_USER, CLERIC),
            List.of(MAGIC_USER, CLERIC),
            Order.FIRST,
            List.of(BONUS_NEEDS_CLASS_SLOTS, HELD_TAKES_NEW_SLOT, CLERIC_RETRIES),
            List.of(
                    STUDY_HOURS,
                    LAST_STUDY_HOUR,
                    SCRIBING_PRICE,
                    SCRIBING_DAYS,
                    DECIPHERING_DAYS,
                    FIRST_INVESTMENT,
                    CHANCE_PER_INVESTMENT,
                    RESEARCH_DAYS,
                    COPYING_DAYS),
            List.of(MAGIC_USER_SLOTS, CLERIC_SLOTS, BONUS_SLOTS));

    private ScrollRules() {}

    /** S14: one investment, which doubles with each order. */
    static Coins investment(Rulebook rules, Order order) {
        return new Coins(rules.number(FIRST_INVESTMENT)).times(1L << (order.value() - 1));
    }

    static void requireOfClass(Decision decision, Caster caster, Spell spell, RefusalType type) {
        decision.require(
                spell.lists().contains(caster.calling().casterClass()),
                type,
                "{} is no {} spell. Choose one that is.",
                spell.spell(),
                caster.calling().casterClass());
    }
}
