package org.ledgerdemain.domain.goblins;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleOption;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;

/** The parts of a Goblins &amp; Greatswords rulebook. */
public final class GoblinRules {
    public static final String MAGE = "mage";
    public static final String CLERIC = "cleric";
    static final List<String> ARCANE = List.of("mind", "matter");
    static final List<String> PRIESTLY = List.of("divine", "nature");

    static final RuleOption HIGHER_SLOT_PAYS =
            new RuleOption("higher-slot-pays", "G4", "A higher slot may pay for a lower spell.", false);
    static final RuleOption FREE_CANTRIP =
            new RuleOption("free-cantrip", "G5", "Order 0 brings a free spell too.", true);
    static final RuleOption BAR_GIVES_NO_BONUS =
            new RuleOption("bar-gives-no-bonus", "G11", "A failure that bars the spell earns no bonus.", true);
    static final RuleOption BEST_ASSISTANT_ONLY = new RuleOption(
            "best-assistant-only", "G13", "Only the best assistant counts; when off, they add up.", true);

    static final RuleNumber PRICE_PER_ORDER =
            RuleNumber.price("research-price-per-order", "G7").withDefault(1_000);
    static final RuleNumber DAYS_PER_ORDER =
            RuleNumber.days("research-days-per-order", "G7").withDefault(5);
    static final RuleNumber SIMILAR_PRICE =
            RuleNumber.price("similar-price-per-order", "G8").withDefault(500);
    static final RuleNumber SIMILAR_DAYS = new RuleNumber("similar-days-per-order", "G8", 0, 1_000).withDefault(2);
    static final RuleNumber SIMILAR_BONUS =
            RuleNumber.bonus("similar-bonus-per-order", "G8").withDefault(1);
    static final RuleNumber LEAST_PRICE =
            RuleNumber.price("least-research-price", "G8").withDefault(500);
    static final RuleNumber LEAST_DAYS =
            RuleNumber.days("least-research-days", "G8").withDefault(1);
    static final RuleNumber ROLL_TARGET = new RuleNumber("roll-target", "G10", 1, 40).withDefault(10);
    static final RuleNumber PENALTY_PER_ORDER =
            RuleNumber.bonus("roll-penalty-per-order", "G10").withDefault(2);
    static final RuleNumber FAILURE_BONUS =
            RuleNumber.bonus("failure-bonus", "G11").withDefault(1);
    static final RuleNumber BOOK_BONUS = RuleNumber.bonus("book-bonus", "G12").withDefault(2);
    static final RuleNumber FULL_TIME_BONUS =
            RuleNumber.bonus("full-time-bonus", "G13").withDefault(3);
    static final RuleNumber FULL_TIME_NOVICE_BONUS =
            RuleNumber.bonus("full-time-novice-bonus", "G13").withDefault(1);
    static final RuleNumber CONSULTING_BONUS =
            RuleNumber.bonus("consulting-bonus", "G13").withDefault(1);
    static final RuleNumber CONSULTING_NOVICE_BONUS =
            RuleNumber.bonus("consulting-novice-bonus", "G13").withDefault(0);
    static final RuleNumber FULL_TIME_FEE =
            RuleNumber.price("full-time-fee", "G13").withDefault(100);
    static final RuleNumber CONSULTING_FEE =
            RuleNumber.price("consulting-fee", "G13").withDefault(10);

    static final RuleTable MAGE_SLOTS = RuleTable.slots("mage-slots", "G2");
    static final RuleTable CLERIC_SLOTS = RuleTable.slots("cleric-slots", "G2");
    static final RuleTable ADJUSTMENTS = new RuleTable("ability-adjustments", "G3", 1, -20, 20);

    static final RulebookShape SHAPE = new RulebookShape(
            List.of(MAGE, CLERIC),
            Stream.concat(ARCANE.stream(), PRIESTLY.stream()).toList(),
            Order.CANTRIP,
            List.of(HIGHER_SLOT_PAYS, FREE_CANTRIP, BAR_GIVES_NO_BONUS, BEST_ASSISTANT_ONLY),
            List.of(
                    PRICE_PER_ORDER,
                    DAYS_PER_ORDER,
                    SIMILAR_PRICE,
                    SIMILAR_DAYS,
                    SIMILAR_BONUS,
                    LEAST_PRICE,
                    LEAST_DAYS,
                    ROLL_TARGET,
                    PENALTY_PER_ORDER,
                    FAILURE_BONUS,
                    BOOK_BONUS,
                    FULL_TIME_BONUS,
                    FULL_TIME_NOVICE_BONUS,
                    CONSULTING_BONUS,
                    CONSULTING_NOVICE_BONUS,
                    FULL_TIME_FEE,
                    CONSULTING_FEE),
            List.of(MAGE_SLOTS, CLERIC_SLOTS, ADJUSTMENTS));

    private GoblinRules() {}

    static int adjustment(Rulebook rules, int score) {
        return rules.row(ADJUSTMENTS, score).get(0);
    }
}
