package org.ledgerdemain.domain.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.RuleChanges;

class PurseTest {
    private final Table table =
            Table.goblins().given(mage(ILSA, 1, 10), spendDownTo(ILSA, 100), npc(BRAM, "mage", 1), guild());

    @Test
    @DisplayName("C3: money comes in, changes hands and goes out")
    void flows() {
        table.given(
                new ReceiveMoney(ILSA, coins(50)),
                new TransferMoney(ILSA.asParty(), BRAM.asParty(), coins(30)),
                new SpendMoney(ILSA, coins(120)));
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsExactly(0L, 30L);
    }

    @Test
    @DisplayName("C3: a caster who is short is told by how much, and offered a loan")
    void neverNegative() {
        for (Command command : List.of(
                new SpendMoney(ILSA, coins(101)),
                new TransferMoney(ILSA.asParty(), GUILD, coins(101)),
                borrow(BRAM, ILSA.asParty(), 101))) {
            assertThat(table.when(command).thenRefused("C3", "insufficient-funds"))
                    .startsWith("Ilsa has 100 sp")
                    .contains("Borrow 1 sp");
        }
    }

    @Test
    @DisplayName("C3: an empty purse is not opened")
    void emptyPurse() {
        Step step = table.when(new AddCaster(ODO, "Odo", "mage", 1, null, null, null, null, null, Coins.NONE, null))
                .thenAccepted();
        assertThat(step.events()).isNotEmpty().noneMatch(MoneyEvent.class::isInstance);
    }

    @Test
    @DisplayName("C3: the coin can be changed only before anything is counted in it")
    void coin() {
        var gold = new ChangeRules(new RuleChanges(null, "gp", null, null, null, null, null, null));
        table.when(gold).thenRefused("C3", "coin-in-use");
        var temple = new PartyId("temple");
        Table.goblins()
                .given(guild(), new AddContact(temple, "Temple"), new Borrow(LOAN, temple, GUILD, coins(5), null, null))
                .when(gold)
                .thenRefused("C3", "coin-in-use");
        assertThat(coins(5).inWords(Table.goblins().given(gold).campaign())).isEqualTo("5 gp");
    }

    @Test
    @DisplayName("C4: a contact has no purse, so it is never short")
    void contacts() {
        table.given(
                new TransferMoney(GUILD, ILSA.asParty(), coins(5000)),
                new TransferMoney(ILSA.asParty(), GUILD, coins(1000)));
        assertThat(table.purse(ILSA)).isEqualTo(4100);
    }

    @Test
    @DisplayName("C4: money passes between two different parties")
    void twoParties() {
        table.given(borrow(ILSA, GUILD, 5));
        for (Command command : List.of(
                new TransferMoney(GUILD, GUILD, coins(1)),
                borrow(ILSA, ILSA.asParty(), 1).withId("other"),
                new RepayDebt(LOAN, coins(1), GUILD))) {
            table.when(command).thenRefused("C4", "same-party");
        }
    }

    @Test
    @DisplayName("C11: a party that does not exist is refused by its id")
    void unknownParty() {
        assertThat(table.when(new TransferMoney(ILSA.asParty(), new PartyId("temple"), coins(1)))
                        .thenRefused("C11", "unknown-id"))
                .startsWith("This campaign has no caster or contact \"temple\".");
    }
}
