package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.resume;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.ApprenticeReleased;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casters.ReleaseApprentice;
import org.ledgerdemain.domain.casters.TakeApprentice;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;
import org.ledgerdemain.domain.downtime.DowntimeEvent.AssistantLeft;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectResumed;
import org.ledgerdemain.domain.downtime.PauseProject;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.research.ResearchEvent.ModifierChanged;

class AssistantsTest {
    /** Bram can cast the third order, and Odo cannot. */
    private final Table table = sourceExample().given(mage(BRAM, 7, 10), mage(ODO, 2, 10));

    @ParameterizedTest
    @DisplayName("G13: the bonus and the fee follow from the mode, the assistant's reach and their level")
    @CsvSource({
        "bram, FULL_TIME, 3, 7700",
        "bram, CONSULTING, 1, 770",
        "odo, FULL_TIME, 1, 2200",
        "odo, CONSULTING, 0, 220"
    })
    void worth(CasterId assistant, AssistanceMode mode, int bonus, int fee) {
        table.when(fireBurst().helpedBy(new Assistant(assistant, mode, null)).begin())
                .thenIncludes(new MoneyTransferred(ILSA.asParty(), assistant.asParty(), coins(fee), null, WORK));
        assertThat(table.receipt(WORK).modifier()).isEqualTo(-3 + bonus);
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 2000 - fee);
        assertThat(table.purse(assistant)).isEqualTo(RICH + fee);
    }

    @Test
    @DisplayName("G13: the fee is for each started day after the pace")
    void startedDays() {
        table.given(
                new ChangeLevel(BRAM, 9),
                fireBurst().at(Pace.TRIPLE).helpedBy(consulting(BRAM)).begin());
        assertThat(table.project(WORK).work().fees()).isEqualTo(coins(360));
    }

    @ParameterizedTest
    @DisplayName("G13: with a costly assistant, haste can be cheaper")
    @CsvSource({"NORMAL, 8700", "DOUBLE, 6600", "TRIPLE, 7200", "QUADRUPLE, 7800"})
    void haste(Pace pace, int total) {
        table.given(
                new ChangeLevel(BRAM, 9),
                grant(ILSA, "rust"),
                attempt(ILSA, "weld")
                        .like("rust")
                        .at(pace)
                        .helpedBy(fullTime(BRAM))
                        .begin());
        assertThat(table.purse(ILSA)).isEqualTo(RICH - total);
    }

    @Test
    @DisplayName("G13: an owed fee becomes a debt, and need not be in the purse")
    void owed() {
        table.given(spendDownTo(ILSA, 2000));
        assertThat(table.when(fireBurst().helpedBy(consulting(BRAM)).begin()).thenRefused("C3", "insufficient-funds"))
                .contains("Borrow 770 sp");
        table.when(fireBurst()
                        .helpedBy(new Assistant(BRAM, AssistanceMode.CONSULTING, FeePayment.OWED))
                        .begin())
                .thenIncludes(new DebtIncurred(
                        new DebtId("work-fee-bram"),
                        ILSA.asParty(),
                        BRAM.asParty(),
                        coins(770),
                        DebtOrigin.FEE,
                        null,
                        null));
        assertThat(table.purse(BRAM)).isEqualTo(RICH);
    }

    @Test
    @DisplayName("G13: a waived fee moves no money and leaves no debt")
    void waived() {
        table.given(fireBurst()
                .helpedBy(new Assistant(BRAM, AssistanceMode.FULL_TIME, FeePayment.WAIVED))
                .begin());
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 2000);
        assertThat(Debt.ALL.all(table.campaign())).isEmpty();
    }

    @Test
    @DisplayName("G13: master and apprentice serve free")
    void apprenticeship() {
        table.given(
                new TakeApprentice(BRAM, ILSA),
                new TakeApprentice(ILSA, ODO),
                fireBurst().helpedBy(fullTime(BRAM), fullTime(ODO)).begin());
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 2000);
    }

    @Test
    @DisplayName("G13: the GM can have a master paid, and a released apprentice charges like anyone")
    void paidAfterAll() {
        table.given(new TakeApprentice(BRAM, ILSA), new TakeApprentice(ILSA, ODO));
        table.when(new ReleaseApprentice(ODO)).then(new ApprenticeReleased(ILSA, ODO));
        table.given(fireBurst()
                .helpedBy(new Assistant(BRAM, AssistanceMode.CONSULTING, FeePayment.PAID), consulting(ODO))
                .begin());
        assertThat(table.project(WORK).work().fees()).isEqualTo(coins(770 + 220));
    }

    @Test
    @DisplayName("G13: an apprentice has one master, and is not their master's master")
    void oneMaster() {
        table.given(new TakeApprentice(BRAM, ILSA));
        assertThat(table.when(new TakeApprentice(ODO, ILSA)).thenRefused("G13", "already-apprenticed"))
                .startsWith("Ilsa is the apprentice of Bram.");
        assertThat(table.when(new TakeApprentice(ILSA, BRAM)).thenRefused("G13", "already-apprenticed"))
                .startsWith("Ilsa is the apprentice of Bram.");
        table.when(new ReleaseApprentice(ODO)).thenRefused("C11", "already-so");
    }

    @Test
    @DisplayName("G13: with best-assistant-only on, only the best counts, though all are paid")
    void bestOnly() {
        table.given(fireBurst().helpedBy(fullTime(ODO), fullTime(BRAM)).begin());
        assertThat(table.receipt(WORK).roll())
                .filteredOn(term -> term.rule().equals("G13"))
                .containsExactly(new Term("G13", "assistant", 3, "bram"));
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 2000 - 7700 - 2200);
    }

    @Test
    @DisplayName("G13: with best-assistant-only off, assistants add up")
    void addingUp() {
        table.given(
                option("best-assistant-only", false),
                fireBurst().helpedBy(fullTime(ODO), fullTime(BRAM)).begin());
        assertThat(table.receipt(WORK).modifier()).isEqualTo(-3 + 1 + 3);
    }

    @Test
    @DisplayName("G13: an assistant shares with the researcher a list that the spell is on")
    void sharedList() {
        var pell = new CasterId("pell");
        table.given(withLists(mage(pell, 9, 10), "mind", "nature"));
        table.when(fireBurst().helpedBy(consulting(pell)).begin()).thenRefused("G13", "assistant-lacks-list");
        table.when(attempt(ILSA, "gills").helpedBy(consulting(pell)).begin())
                .thenRefused("G13", "assistant-lacks-list");
        table.when(attempt(ILSA, "long-reach").helpedBy(consulting(pell)).begin())
                .thenAccepted();
    }

    @Test
    @DisplayName("C8: research that goes on without its best assistant falls back on the next best")
    void nextBest() {
        table.given(fireBurst().helpedBy(fullTime(ODO), fullTime(BRAM)).begin(), new RecordDeath(BRAM));
        table.when(resume(WORK))
                .then(
                        new AssistantLeft(WORK, BRAM),
                        new ModifierChanged(WORK, new Term("C8", "assistant-left", -2, "bram")),
                        new ProjectResumed(WORK));
        table.given(new PauseProject(WORK), resume(WORK, ODO));
        assertThat(table.receipt(WORK).modifier()).isEqualTo(-3);
    }

    @Test
    @DisplayName("C8: losing an assistant who did not count changes nothing, whatever the option says by then (C10)")
    void uncounted() {
        table.given(
                fireBurst().helpedBy(fullTime(ODO), fullTime(BRAM)).begin(),
                option("best-assistant-only", false),
                new PauseProject(WORK));
        table.when(resume(WORK, ODO)).then(new AssistantLeft(WORK, ODO), new ProjectResumed(WORK));
    }
}
