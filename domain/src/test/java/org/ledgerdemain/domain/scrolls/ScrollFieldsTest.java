package org.ledgerdemain.domain.scrolls;

import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Faults.fault;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.d100;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.invest;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.CustodyCommand.DamageScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.HideScroll;
import org.ledgerdemain.domain.scrolls.EnterCaster.OpeningScroll;
import org.ledgerdemain.domain.scrolls.EnterCaster.PastInvestments;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.OpeningProject.Craft;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;

class ScrollFieldsTest {
    private static final SpellId FLY = spell("fly");
    private static final AddCaster SHEET = magicUser(ILSA, 1);
    private static final int TOO_MANY = Limits.LIST_ITEMS + 1;

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("roll", () -> d100(WORK, 0)),
                fault("roll", () -> d100(WORK, 101)),
                fault("investment", () -> invest(WORK, ILSA, "fly", 0)),
                fault("allies", () -> new BeginFight(List.of(ODO, ODO))),
                fault("place", () -> new HideScroll(scroll("loot"), " ")),
                fault("spells", () -> new DamageScroll(scroll("loot"), Mishap.FIRE, List.of())),
                fault("spells", () -> new DamageScroll(scroll("loot"), Mishap.FIRE, List.of(FLY, FLY))),
                fault(
                        "spells",
                        () -> new PlaceScroll(null, ScrollKind.CASTING, spells("fly", "esp"), GUILD, null, null, null)),
                fault("spells", () -> studyScroll(null, ILSA, null, "fly", "fly")),
                fault("church", () -> studyScroll(null, ILSA, "", "fly")),
                fault("place", () -> new PlaceScroll(null, ScrollKind.CASTING, List.of(FLY), null, "", null, null)),
                fault("holder", () -> new PlaceScroll(null, ScrollKind.CASTING, List.of(FLY), null, null, null, null)),
                fault("spells", () -> new OpeningScroll(null, ScrollKind.STUDY, List.of(), null, null, null, null)),
                fault("failures", () -> new PastInvestments(FLY, 0, 1)),
                fault("investments", () -> new PastInvestments(FLY, 2, 1)),
                fault("spell", () -> new OpeningProject(null, Craft.SCRIBING, null, null, scroll("loot"), 1)),
                fault("scroll", () -> new OpeningProject(null, Craft.COPYING, FLY, null, null, 1)),
                fault("investment", () -> new OpeningProject(null, Craft.RESEARCH, FLY, coins(0), null, 1)),
                fault("daysDone", () -> new OpeningProject(null, Craft.SCRIBING, FLY, null, null, -1)),
                fault(
                        "scrolls",
                        () -> new EnterCaster(
                                SHEET,
                                null,
                                Collections.nCopies(
                                        TOO_MANY,
                                        new OpeningScroll(
                                                null, ScrollKind.STUDY, List.of(FLY), null, null, null, null)),
                                null,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null)),
                fault(
                        "castToday",
                        () -> new EnterCaster(
                                SHEET,
                                null,
                                null,
                                null,
                                Collections.nCopies(TOO_MANY, FLY),
                                null,
                                null,
                                null,
                                null,
                                null)),
                fault(
                        "slotsSpent",
                        () -> new EnterCaster(
                                SHEET,
                                null,
                                null,
                                null,
                                null,
                                null,
                                Collections.nCopies(10, new SpentSlots(order(1), 0)),
                                null,
                                null,
                                null)),
                fault(
                        "attempts",
                        () -> new EnterCaster(
                                SHEET,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null,
                                Collections.nCopies(2, new PastInvestments(FLY, 1, 1)),
                                null,
                                null)),
                fault("", () -> scroll("No Such Id")));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aValueThatNoCampaignCouldAcceptNamesItsField(String field, Supplier<Object> making) {
        assertFault(field, making);
    }
}
