package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Faults.fault;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.casters.ComeBack;
import org.ledgerdemain.domain.casters.GoAdventuring;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.casters.TakeApprentice;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.clock.OpenSession;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.ForgiveDebt;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.money.TransferMoney;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.secrecy.SecrecyCommand.RevealEntry;

class FieldsTest {
    private static final List<CasterId> TWICE = List.of(ILSA, ILSA);
    private static final List<String> MIND = List.of("mind");

    static Stream<Arguments> castersAndClock() {
        return Stream.of(
                fault("name", () -> new AddCaster(null, null, "mage", 1, null, null, null, null, null, null, false)),
                fault("name", () -> new AddCaster(null, " ", "mage", 1, null, null, null, null, null, null, null)),
                fault("class", () -> caster(ILSA, "", 1, 10, 10)),
                fault("level", () -> mage(ILSA, 0, 10)),
                fault("intelligence", () -> mage(ILSA, 1, 2)),
                fault("lists", () -> withLists(mage(ILSA, 1, 10), "mind", "mind")),
                fault("church", () -> cleric(ODO, 1, "")),
                fault(
                        "purse",
                        () -> new AddCaster(
                                null, "Ilsa", "mage", 1, null, null, null, null, null, coins(Limits.AMOUNT + 1), null)),
                fault("name", () -> new AddContact(null, "two\nlines")),
                fault("name", () -> new RenameCaster(ILSA, "x".repeat(Limits.NAME_LENGTH + 1))),
                fault("name", () -> new RenameCaster(ILSA, "half \ud83d")),
                fault("level", () -> new ChangeLevel(ILSA, Limits.LEVEL + 1)),
                fault("wisdom", () -> new ChangeScores(ILSA, null, Limits.SCORE + 1, null)),
                fault("dexterity", () -> new ChangeScores(ILSA, null, null, 2)),
                fault("intelligence", () -> new ChangeScores(ILSA, null, null, null)),
                fault("apprentice", () -> new TakeApprentice(ILSA, ILSA)),
                fault("casters", () -> new GoAdventuring(TWICE)),
                fault("casters", () -> new ComeBack(TWICE)),
                fault("casters", () -> new BeginMorning(TWICE, null)),
                fault("days", () -> days(-1)),
                fault("days", () -> new AdvanceClock(0, 0, null)),
                fault("hours", () -> hours(Limits.CLOCK_STEP_DAYS * 24 + 1)),
                fault("session", () -> new OpenSession(0, null)),
                fault("title", () -> new OpenSession(null, "")),
                fault("entry", () -> new RevealEntry(0)));
    }

    static Stream<Arguments> money() {
        return Stream.of(
                fault("amount", () -> new ReceiveMoney(ILSA, coins(Limits.AMOUNT + 1))),
                fault("amount", () -> new SpendMoney(ILSA, Coins.NONE)),
                fault("amount", () -> new TransferMoney(GUILD, GUILD, Coins.NONE)),
                fault("amount", () -> borrow(ILSA, GUILD, 0)),
                fault("amount", () -> new RepayDebt(LOAN, Coins.NONE, null)),
                fault("amount", () -> new ForgiveDebt(LOAN, Coins.NONE)),
                fault("amount", () -> new OpeningDebt(null, GUILD, Coins.NONE, null, null, null)),
                fault("dueDay", () -> new OpeningDebt(null, GUILD, coins(1), null, 0, null)),
                fault("dueDay", () -> new Borrow(null, GUILD, GUILD, coins(1), 0, null)),
                fault("percent", () -> new Interest(101, 7)),
                fault("everyDays", () -> new Interest(5, 0)));
    }

    static Stream<Arguments> spellsAndSlots() {
        return Stream.of(
                fault("name", () -> new StartCampaign("", Rulebooks.of(StudyScrollsSystem.ID))),
                fault("name", () -> new DefineSpell(null, "", order(1), MIND, null, null, null, null)),
                fault("lists", () -> new DefineSpell(null, "Glow", order(1), List.of(), null, null, null, null)),
                fault(
                        "lists",
                        () -> new DefineSpell(null, "Glow", order(1), List.of("mind", "mind"), null, null, null, null)),
                fault("family", () -> new DefineSpell(null, "Glow", order(1), MIND, null, "", null, null)),
                fault(
                        "description",
                        () -> new DefineSpell(null, "Glow", order(1), MIND, null, null, "a bell \u0007", null)),
                fault("name", () -> glow("", MIND, null, null)),
                fault("lists", () -> glow("Glow", List.of(), null, null)),
                fault("lists", () -> glow("Glow", List.of("mind", "mind"), null, null)),
                fault("family", () -> glow("Glow", MIND, "", null)),
                fault("description", () -> glow("Glow", MIND, null, "x".repeat(Limits.TEXT_LENGTH + 1))),
                fault("order", () -> new SpentSlots(order(0), 1)),
                fault("count", () -> new SpentSlots(order(1), -1)));
    }

    static Stream<Arguments> plainValues() {
        return Stream.of(
                fault("", () -> coins(-1)),
                fault("", () -> new Hours(-1)),
                fault("", () -> order(-1)),
                fault("", () -> new SlotCounts(List.of(1))),
                fault("", () -> new CasterId("Ilsa")),
                fault("", () -> new PartyId("")),
                fault("", () -> new DebtId("-loan")),
                fault("", () -> new ProjectId("a b")),
                fault("", () -> spell("x".repeat(65))));
    }

    @ParameterizedTest
    @MethodSource({"castersAndClock", "money", "spellsAndSlots", "plainValues"})
    void aValueThatNoCampaignCouldAcceptNamesItsField(String field, Supplier<Object> making) {
        assertFault(field, making);
    }

    @Test
    void theLimitsThemselvesAreAccepted() {
        String longest = "🜂".repeat(Limits.NAME_LENGTH);
        Table table = Table.goblins()
                .given(
                        new AddCaster(
                                new CasterId("x".repeat(64)),
                                longest,
                                "mage",
                                Limits.LEVEL,
                                Limits.SCORE,
                                3,
                                3,
                                null,
                                null,
                                coins(Limits.AMOUNT),
                                null),
                        hours(Limits.CLOCK_STEP_DAYS * 24));
        assertThat(table.now().day()).isEqualTo(Limits.CLOCK_STEP_DAYS + 1);
        assertThat(glow("Glow", MIND, null, "Two\nlines,\ta tab.").description())
                .hasLineCount(2);
    }

    private static Spell glow(String name, List<String> lists, String family, String description) {
        return new Spell(spell("glow"), name, order(1), lists, family, description, null, null, null);
    }
}
