package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.NOBODY;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.orders;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.goblins.EnterCaster.OpeningResearch;
import org.ledgerdemain.domain.goblins.EnterCaster.PastAttempts;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.domain.research.Attempts;

class JoiningTest {
    private final Table table = Table.goblins().given(guild(), mage(BRAM, 7, 10), days(9));

    @Test
    @DisplayName("C12: spells, memory, picks and spent slots are entered as they stand")
    void spellsAndSlots() {
        table.given(new EnterCaster(
                mage(ILSA, 5, 15),
                spells("kindle", "slumber"),
                spells("slumber", "weld"),
                orders(3),
                List.of(new SpentSlots(order(1), 2), new SpentSlots(order(2), 1)),
                null,
                null,
                null));
        assertThat(table.known(ILSA).keySet()).containsExactlyElementsOf(spells("kindle", "slumber", "weld"));
        assertThat(table.known(ILSA).values()).allMatch(it -> it.how() == Learning.OPENING_BALANCE);
        assertThat(table.readiness(ILSA))
                .isEqualTo(new Readiness(6, spells("slumber", "weld"), orders(3), null, null, null));
        assertThat(table.slotsLeft(ILSA)).isEqualTo("0 1 1 0 0 0");
    }

    @Test
    @DisplayName("C12: failed attempts and bars count in later research")
    void attempts() {
        table.given(new EnterCaster(
                mage(ILSA, 5, 15),
                null,
                null,
                null,
                null,
                List.of(new PastAttempts(spell("weld"), 2, null), new PastAttempts(spell("fire-burst"), 3, true)),
                null,
                null));
        assertThat(Attempts.of(table.campaign(), ILSA))
                .containsExactly(
                        new Attempts(spell("weld"), 2, 2, false), new Attempts(spell("fire-burst"), 3, 2, true));
        table.when(attempt(ILSA, "fire-burst").begin()).thenRefused("G11", "spell-barred");
    }

    @Test
    @DisplayName("C12: past failures are worth what the rulebook says")
    void attemptsUnderHouseRules() {
        table.given(option("bar-gives-no-bonus", false), number("failure-bonus", 2));
        table.given(new EnterCaster(
                mage(ILSA, 5, 15),
                null,
                null,
                null,
                null,
                List.of(new PastAttempts(spell("weld"), 3, true)),
                null,
                null));
        assertThat(Attempts.of(table.campaign(), ILSA, spell("weld")).bonus()).isEqualTo(6);
    }

    @Test
    @DisplayName("C12: debts in either direction are opening balances, and move no money")
    void debts() {
        var tithe = new Interest(10, 7);
        table.when(owing(
                        new OpeningDebt(LOAN, GUILD, coins(500), null, 4, tithe),
                        new OpeningDebt(null, BRAM.asParty(), coins(70), true, null, null)))
                .thenIncludes(
                        new DebtIncurred(LOAN, ILSA.asParty(), GUILD, coins(500), DebtOrigin.OPENING_BALANCE, 4, tithe),
                        new DebtIncurred(
                                new DebtId("ilsa-debt"),
                                BRAM.asParty(),
                                ILSA.asParty(),
                                coins(70),
                                DebtOrigin.OPENING_BALANCE,
                                null,
                                null));
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsOnly(RICH);
        assertThat(table.given(days(6)).debt(LOAN).outstanding()).isEqualTo(coins(500));
        assertThat(table.given(days(1)).debt(LOAN).outstanding()).isEqualTo(coins(550));
    }

    @Test
    @DisplayName("C12: half-done research is already paid for, books its assistant and needs only the rest of its time")
    void halfDone() {
        table.given(researching(WORK, 4, fullTime(BRAM)));
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsOnly(RICH);
        assertThat(table.receipt(WORK).modifier()).isZero();
        assertThat(table.project(WORK).endsAt()).isEqualTo(new GameTime(17, 0));
        table.when(attempt(BRAM, "rust").as(NEXT).begin()).thenRefused("C5", "already-booked");
    }

    @Test
    @DisplayName("C12: research whose days are all done waits for its roll")
    void allDone() {
        assertThat(table.given(researching(null, 40))
                        .project(new ProjectId("ilsa-project"))
                        .status())
                .isEqualTo(ProjectStatus.AWAITING_ROLL);
    }

    @Test
    @DisplayName("C12: a state that play could not have reached is refused, and leaves no caster behind")
    void impossibleStates() {
        assertThat(table.when(new EnterCaster(mage(ILSA, 1, 10), null, null, orders(2), null, null, null, null))
                        .thenRefused(null, "invalid-field"))
                .endsWith("0 and 1.");
        assertThat(table.when(new EnterCaster(
                                mage(ILSA, 1, 10),
                                null,
                                null,
                                null,
                                List.of(new SpentSlots(order(1), 2)),
                                null,
                                null,
                                null))
                        .thenRefused(null, "invalid-field"))
                .isEqualTo("slotsSpent has 2 of order 1, and Ilsa has 1 to spend. Lower the count.");
        table.when(new EnterCaster(mage(ILSA, 1, 10), null, spells("rust", "kindle"), null, null, null, null, null))
                .thenRefused("G3", "memory-full");
        table.when(owing(new OpeningDebt(null, ILSA.asParty(), coins(5), null, null, null)))
                .thenRefused("C4", "same-party");
        table.when(owing(new OpeningDebt(null, NOBODY.asParty(), coins(5), null, null, null)))
                .thenRefused("C11", "unknown-id");
        assertThat(ILSA.existsIn(table.campaign())).isFalse();
    }

    @Test
    @DisplayName("C12: a caster who joins is not their own assistant")
    void ownAssistant() {
        assertThat(table.when(researching(WORK, 4, fullTime(ILSA))).thenRefused(null, "invalid-field"))
                .startsWith("research.assistants");
    }

    private static EnterCaster owing(OpeningDebt... debts) {
        return new EnterCaster(mage(ILSA, 5, 15), null, null, null, null, null, List.of(debts), null);
    }

    private static EnterCaster researching(ProjectId id, int daysDone, Assistant... assistants) {
        return new EnterCaster(
                mage(ILSA, 5, 15),
                spells("shape-flame"),
                null,
                null,
                null,
                null,
                null,
                new OpeningResearch(
                        id, spell("fire-burst"), spells("shape-flame"), null, null, List.of(assistants), daysDone));
    }

    @Test
    @DisplayName("G2: a spell from another list is entered only with an override")
    void offTheLists() {
        table.when(new EnterCaster(mage(ILSA, 5, 15), spells("stanch"), null, null, null, null, null, null))
                .thenRefused("G2", "not-on-lists");
    }
}
