package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.resume;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;
import static org.ledgerdemain.domain.goblins.GoblinPlays.pick;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.castingScroll;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.d100;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.invest;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.casters.ReviveCaster;
import org.ledgerdemain.domain.casters.TakeApprentice;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.downtime.AbandonProject;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;
import org.ledgerdemain.domain.downtime.PauseProject;
import org.ledgerdemain.domain.goblins.Assistant;
import org.ledgerdemain.domain.goblins.BookId;
import org.ledgerdemain.domain.goblins.GiveBook;
import org.ledgerdemain.domain.goblins.RecordBook;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.ForgiveDebt;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.money.TransferMoney;
import org.ledgerdemain.domain.scrolls.BeginCopying;
import org.ledgerdemain.domain.scrolls.BeginDeciphering;
import org.ledgerdemain.domain.scrolls.BeginScribing;
import org.ledgerdemain.domain.scrolls.BreakConcentration;
import org.ledgerdemain.domain.scrolls.CastFromScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.DamageScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.GiveScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.HideScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LendScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LoseScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.ProtectScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.RecoverScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.StealScroll;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;
import org.ledgerdemain.domain.scrolls.FightCommand.EndFight;
import org.ledgerdemain.domain.scrolls.FightCommand.NextRound;
import org.ledgerdemain.domain.scrolls.Protection;
import org.ledgerdemain.domain.scrolls.ReadScroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.StudyEvent.Distraction;
import org.ledgerdemain.domain.secrecy.SecrecyCommand.RevealCaster;

/** Who may send what. A player acts for their own casters, and leaves to the GM whatever is a ruling or another's. */
class PlayedByTest {
    static final Author ILSAS_PLAYER = new Author("key-1", "Ines", Role.PLAYER, List.of(ILSA));
    static final Author BRAMS_PLAYER = new Author("key-2", "Ben", Role.PLAYER, List.of(BRAM));
    static final BookId BOOK = new BookId("book");
    static final DebtId LENT = new DebtId("lent");
    static final ScrollId OWN = giftOf(ILSA, 1);

    private final Table goblins = goblins();
    private final Table scrolls = scrolls();

    static Table goblins() {
        return sourceExample()
                .given(
                        mage(BRAM, 7, 10),
                        guild(),
                        borrow(ILSA, GUILD, 10),
                        borrow(BRAM, ILSA.asParty(), 10).withId("lent"),
                        new RecordBook(BOOK, "Notes", ILSA.asParty(), spells("rust")),
                        attempt(ILSA, "rust").as(NEXT).begin());
    }

    static Table scrolls() {
        return Table.scrolls()
                .given(
                        rareSpell("frost", 1, "magic-user"),
                        magicUser(ILSA, 1),
                        magicUser(BRAM, 1),
                        guild(),
                        invest(WORK, ILSA, "frost", 2000));
    }

    static Stream<GameCommand> ilsasUnderGoblins() {
        return Stream.of(
                new RenameCaster(ILSA, "Ilse"),
                new SpendMoney(ILSA, coins(1)),
                new TransferMoney(ILSA.asParty(), BRAM.asParty(), coins(1)),
                new RepayDebt(LOAN, coins(1), null),
                new RepayDebt(LENT, coins(1), ILSA.asParty()),
                new ForgiveDebt(LENT, null),
                pick(ILSA, "slumber"),
                memorize(ILSA),
                cast(ILSA, "spark"),
                attempt(ILSA, "weld").begin(),
                attempt(ILSA, "weld").helpedBy(consulting(BRAM)).begin(),
                d20(NEXT, 10),
                new PauseProject(NEXT),
                resume(NEXT),
                new AbandonProject(NEXT),
                new GiveBook(BOOK, GUILD));
    }

    static Stream<GameCommand> theGmsUnderGoblins() {
        return Stream.of(
                new ReceiveMoney(ILSA, coins(1)),
                new TransferMoney(GUILD, ILSA.asParty(), coins(1)),
                borrow(ILSA, GUILD, 1),
                new RepayDebt(LOAN, coins(1), GUILD),
                new ForgiveDebt(LOAN, null),
                grant(ILSA, "weld"),
                rareSpell("glow", 1, "mind"),
                option("free-cantrip", false),
                new ChangeLevel(ILSA, 9),
                new ChangeScores(ILSA, 18, null, null),
                new ReviveCaster(ILSA),
                comeBack(ILSA),
                mage(ODO, 1, 10),
                days(1),
                dawn(),
                new BeginMorning(List.of(ILSA), null),
                new TakeApprentice(ILSA, BRAM),
                new RecordBook(null, "Notes", ILSA.asParty(), spells("weld")),
                fireBurst().begin(),
                attempt(ILSA, "weld").withBook().begin(),
                attempt(ILSA, "weld")
                        .helpedBy(new Assistant(BRAM, AssistanceMode.CONSULTING, FeePayment.OWED))
                        .begin(),
                attempt(ILSA, "weld")
                        .helpedBy(new Assistant(BRAM, AssistanceMode.CONSULTING, FeePayment.WAIVED))
                        .begin(),
                new RevealCaster(BRAM),
                new PauseProject(WORK));
    }

    static Stream<GameCommand> ilsasUnderScrolls() {
        return Stream.of(
                study(ILSA),
                prepare(ILSA, "sleep"),
                new BreakConcentration(ILSA, Distraction.DROPPED),
                new CastFromScroll(ILSA, OWN, null),
                new ReadScroll(ILSA, OWN),
                new BeginScribing(null, ILSA, spell("sleep")),
                new BeginCopying(null, ILSA, OWN),
                new BeginDeciphering(null, ILSA, OWN),
                invest(NEXT, ILSA, "frost", 2000),
                d100(WORK, 1),
                new GiveScroll(OWN, GUILD),
                new LendScroll(OWN, GUILD),
                new HideScroll(OWN, "the tower"),
                new RecoverScroll(OWN, null),
                new ProtectScroll(OWN, Protection.TUBE));
    }

    static Stream<GameCommand> theGmsUnderScrolls() {
        return Stream.of(
                castingScroll(null, ILSA, "fly"),
                new StealScroll(giftOf(BRAM, 1), ILSA.asParty()),
                new RecoverScroll(giftOf(BRAM, 1), ILSA.asParty()),
                new LoseScroll(OWN),
                new DamageScroll(OWN, Mishap.FIRE, null),
                new ProtectScroll(OWN, Protection.MAGICAL_WARD),
                new BeginFight(null),
                new NextRound(),
                new EndFight());
    }

    @ParameterizedTest
    @MethodSource("ilsasUnderGoblins")
    void aPlayerActsForTheirOwnCaster(GameCommand command) {
        assertThat(command.playedBy(goblins.campaign())).containsExactly(ILSA);
        goblins.when(BRAMS_PLAYER, Instruction.of(command)).thenRefused(null, "not-allowed");
    }

    @ParameterizedTest
    @MethodSource("ilsasUnderScrolls")
    void aPlayerActsForTheirOwnCasterAndScrolls(GameCommand command) {
        assertThat(command.playedBy(scrolls.campaign())).containsExactly(ILSA);
    }

    @ParameterizedTest
    @MethodSource("theGmsUnderGoblins")
    void rulingsAndNewThingsAreTheGms(GameCommand command) {
        goblins.when(ILSAS_PLAYER, Instruction.of(command)).thenRefused(null, "not-allowed");
    }

    @ParameterizedTest
    @MethodSource("theGmsUnderScrolls")
    void mishapsTreasureAndRoundsAreTheGms(GameCommand command) {
        assertThat(command.playedBy(scrolls.campaign())).isEmpty();
    }

    @Test
    @DisplayName("C11: only the GM overrides")
    void overriding() {
        Instruction spending = Instruction.of(new SpendMoney(ILSA, coins(1)));
        goblins.when(ILSAS_PLAYER, spending).thenAccepted();
        goblins.when(ILSAS_PLAYER, spending.overriding("Please")).thenRefused(null, "not-allowed");
    }
}
