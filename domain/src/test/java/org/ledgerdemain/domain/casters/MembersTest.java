package org.ledgerdemain.domain.casters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.CHEST;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.chest;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.CameBack;
import org.ledgerdemain.domain.casters.CasterEvent.FundAdded;
import org.ledgerdemain.domain.casters.CasterEvent.MemberAdded;
import org.ledgerdemain.domain.casters.CasterEvent.WentAdventuring;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.money.TransferMoney;

class MembersTest {
    private final Table table = Table.goblins().given(mage(ILSA, 1, 10), member(BORS, 200), chest(1_000));

    @Test
    @DisplayName("C14: a member and a fund have a purse, pay, lend and borrow")
    void money() {
        table.given(
                new TransferMoney(BORS.asParty(), CHEST.asParty(), coins(30)),
                borrow(ILSA, CHEST.asParty(), 500),
                new SpendMoney(CHEST, coins(5)),
                new ReceiveMoney(BORS, coins(7)),
                new RepayDebt(LOAN, coins(100), BORS.asParty()));
        assertThat(List.of(table.purse(BORS), table.purse(CHEST), table.purse(ILSA)))
                .containsExactly(200L - 30 + 7 - 100, 1_000L + 30 - 500 - 5 + 100, RICH + 500);
        table.when(new TransferMoney(CHEST.asParty(), BORS.asParty(), coins(626)))
                .thenRefused("C3", "insufficient-funds");
        assertThat(PurseHolder.all(table.campaign()).map(PurseHolder::kind))
                .containsExactly(PurseHolder.Kind.CASTER, PurseHolder.Kind.MEMBER, PurseHolder.Kind.FUND);
    }

    @Test
    @DisplayName("C14: a player runs a member and pays into a fund, and takes nothing from it")
    void whose() {
        Author player = playerOf(BORS);
        table.when(player, new TransferMoney(BORS.asParty(), CHEST.asParty(), coins(1)))
                .thenAccepted();
        table.when(player, new SpendMoney(BORS, coins(1))).thenAccepted();
        table.when(player, new TransferMoney(CHEST.asParty(), BORS.asParty(), coins(1)))
                .thenRefused(null, "not-allowed");
        table.when(player, new SpendMoney(CHEST, coins(1))).thenRefused(null, "not-allowed");
    }

    @Test
    @DisplayName("C14: a member goes adventuring, dies and comes back as a caster does")
    void life() {
        table.when(new GoAdventuring(null)).then(new WentAdventuring(ILSA), new WentAdventuring(BORS));
        table.given(new RenameCaster(BORS, "Sir Bors"), new RenameCaster(CHEST, "The coffer"), new RecordDeath(BORS));
        assertThat(Member.ALL.get(table.campaign(), BORS)).isEqualTo(new Member(BORS, "Sir Bors", Life.DEAD, true));
        assertThat(CHEST.inWords(table.campaign())).isEqualTo("The coffer");
        table.when(new SpendMoney(BORS, coins(1))).thenRefused("C8", "caster-out-of-play");
        table.given(new ReviveCaster(BORS), new BeginMorning(List.of(BORS), List.of(BORS)))
                .when(new ComeBack(null))
                .then(new CameBack(ILSA), new CameBack(BORS));
        assertThat(Member.ALL.get(table.campaign(), BORS)).isEqualTo(new Member(BORS, "Sir Bors", Life.ALIVE, false));
        Table.scrolls().given(member(BORS, 0), setOut(BORS), comeBack(BORS), new RecordDeath(BORS));
    }

    @Test
    @DisplayName("C14: a member casts no spells, and a fund only holds")
    void noSpells() {
        table.when(cast(BORS, "spark")).thenRefused("C14", "not-a-caster");
        table.when(new ChangeLevel(CHEST, 2)).thenRefused("C14", "not-a-caster");
        table.when(new RecordDeath(CHEST)).thenRefused("C14", "only-a-fund");
        table.when(setOut(CHEST)).thenRefused("C14", "only-a-fund");
    }

    @Test
    @DisplayName("C14: a contact who becomes a member or a fund keeps their id and their debts")
    void converted() {
        var thief = new PartyId("thief");
        var temple = new PartyId("temple");
        table.given(new AddContact(thief, "Wren"), guild(), new AddContact(temple, "Temple"), borrow(ILSA, thief, 40));
        assertThat(table.when(new ReceiveMoney(new CasterId("thief"), coins(1))).thenRefused("C11", "unknown-id"))
                .contains("Make them a member");
        table.given(
                new AddMember(new CasterId("thief"), "Wren", coins(5)),
                new RepayDebt(LOAN, coins(15), null),
                new AddFund(new CasterId("guild"), "The bank", null));
        assertThat(table.purse(new CasterId("thief"))).isEqualTo(20);
        assertThat(table.debt(LOAN).outstanding()).isEqualTo(coins(25));
        assertThat(Contact.ALL.all(table.campaign())).containsExactly(new Contact(temple, "Temple"));
        assertThat(temple.inWords(table.campaign())).isEqualTo("Temple");
    }

    @Test
    @DisplayName("C13: casters, members and funds draw on the same ids")
    void ids() {
        table.when(member(ILSA, 0)).thenRefused(null, "id-taken");
        table.when(new AddFund(BORS, "Bors's savings", null)).thenRefused(null, "id-taken");
        table.when(new AddMember(null, "Wren the Quick", null))
                .then(new MemberAdded(new CasterId("wren-the-quick"), "Wren the Quick"));
        table.when(new AddFund(null, "Bank", coins(0))).then(new FundAdded(new CasterId("bank"), "Bank"));
    }
}
