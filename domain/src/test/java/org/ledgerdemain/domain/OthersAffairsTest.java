package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.PlayedByTest.BOOK;
import static org.ledgerdemain.domain.PlayedByTest.BRAMS_PLAYER;
import static org.ledgerdemain.domain.PlayedByTest.ILSAS_PLAYER;
import static org.ledgerdemain.domain.PlayedByTest.LENT;
import static org.ledgerdemain.domain.PlayedByTest.OWN;
import static org.ledgerdemain.domain.Plays.resume;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casters.TakeApprentice;
import org.ledgerdemain.domain.downtime.AbandonProject;
import org.ledgerdemain.domain.downtime.PauseProject;
import org.ledgerdemain.domain.goblins.GiveBook;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.ForgiveDebt;
import org.ledgerdemain.domain.scrolls.CustodyCommand.GiveScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.HideScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LendScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.RecoverScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.StealScroll;

/** A player has no say in what is another's: an assistant's time, a borrowed or stolen scroll, a dead caster's estate. */
class OthersAffairsTest {
    private final Table goblins = PlayedByTest.goblins();
    private final Table scrolls = PlayedByTest.scrolls();

    @Test
    @DisplayName("G13: a master's free counsel needs no ruling, but booking a caster needs their player")
    void assistants() {
        goblins.given(new TakeApprentice(BRAM, ILSA));
        assertThat(attempt(ILSA, "weld").helpedBy(consulting(BRAM)).begin().playedBy(goblins.campaign()))
                .containsExactly(ILSA);
        assertThat(attempt(ILSA, "weld").helpedBy(fullTime(BRAM)).begin().playedBy(goblins.campaign()))
                .containsOnly(ILSA, BRAM);
    }

    @Test
    @DisplayName("C5: resuming needs the player of each assistant whom it books again")
    void resuming() {
        goblins.given(
                new AbandonProject(NEXT), fireBurst().helpedBy(fullTime(BRAM)).begin(), new PauseProject(WORK));
        assertThat(resume(WORK).playedBy(goblins.campaign())).containsOnly(ILSA, BRAM);
        assertThat(resume(WORK, BRAM).playedBy(goblins.campaign())).containsExactly(ILSA);
        assertThat(resume(WORK, ILSA, BRAM).playedBy(goblins.campaign())).containsExactly(ILSA);
        goblins.given(new RecordDeath(BRAM))
                .when(ILSAS_PLAYER, Instruction.of(resume(WORK)))
                .thenAccepted();
    }

    @Test
    @DisplayName("S11: a borrower may hand a scroll back, and may not give it away")
    void borrowed() {
        scrolls.given(
                new GiveScroll(OWN, GUILD),
                new LendScroll(OWN, ILSA.asParty()),
                new LendScroll(giftOf(BRAM, 1), ILSA.asParty()));
        scrolls.when(ILSAS_PLAYER, Instruction.of(new GiveScroll(OWN, ILSA.asParty())))
                .thenRefused(null, "not-allowed");
        scrolls.when(ILSAS_PLAYER, Instruction.of(new GiveScroll(giftOf(BRAM, 1), GUILD)))
                .thenRefused(null, "not-allowed");
        scrolls.when(BRAMS_PLAYER, Instruction.of(new RecoverScroll(giftOf(BRAM, 1), null)))
                .thenRefused(null, "not-allowed");
        scrolls.when(ILSAS_PLAYER, Instruction.of(new RecoverScroll(OWN, null))).thenAccepted();
    }

    @Test
    @DisplayName("S11: an owner fetches a scroll from their own hiding place, and not from a thief's")
    void stolen() {
        scrolls.given(new HideScroll(OWN, "the tower"))
                .when(ILSAS_PLAYER, Instruction.of(new RecoverScroll(OWN, null)))
                .thenAccepted();
        scrolls.given(new StealScroll(OWN, BRAM.asParty()), new HideScroll(OWN, "the crypt"));
        scrolls.when(ILSAS_PLAYER, Instruction.of(new RecoverScroll(OWN, null))).thenRefused(null, "not-allowed");
        scrolls.when(ILSAS_PLAYER, Instruction.of(new GiveScroll(OWN, BRAM.asParty())))
                .thenRefused(null, "not-allowed");
    }

    @Test
    @DisplayName("C8: what a dead caster leaves behind is for the GM to dispose of")
    void estate() {
        goblins.given(new RecordDeath(ILSA));
        scrolls.given(new RecordDeath(ILSA));
        for (Command command :
                List.of(new ForgiveDebt(LENT, null), new GiveBook(BOOK, GUILD), new AbandonProject(NEXT))) {
            goblins.when(ILSAS_PLAYER, Instruction.of(command)).thenRefused(null, "not-allowed");
            goblins.when(command).thenAccepted();
        }
        scrolls.when(ILSAS_PLAYER, Instruction.of(new GiveScroll(OWN, BRAM.asParty())))
                .thenRefused(null, "not-allowed");
        scrolls.when(ILSAS_PLAYER, Instruction.of(new LendScroll(OWN, BRAM.asParty())))
                .thenRefused(null, "not-allowed");
    }
}
