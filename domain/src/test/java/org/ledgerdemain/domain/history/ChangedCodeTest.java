package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Entries that older code recorded, with events that today's rules would not give. */
class ChangedCodeTest extends AtTheTable {
    private static final Step DEARER = spending(spend(100), 1_200);

    @Test
    void aStepIsBorneOutOnlyIfTodaysRulesGiveItsEventsAndOverrides() {
        Step cast =
                table.whenOverridden(CastSpell.now(ILSA, new SpellId("spark"))).thenAccepted();

        assertThat(Stream.of(spending(spend(100), 100), cast))
                .allMatch(step -> step.isBorneOut(table.game(), table.campaign()));
        assertThat(Stream.of(DEARER, spending(spend(5_000), 5_000), new Step(cast.command(), cast.events(), List.of())))
                .noneMatch(step -> step.isBorneOut(table.game(), table.campaign()));
    }

    @Test
    void aCorrectionRepricesNothingThatItDoesNotMove() {
        assertThat(corrected(DEARER, receive(200)).stepsOf(4)).containsExactly(DEARER);
    }

    @Test
    void anEntryThatBothPastsRefuseAlikeStays() {
        Step unknown = spending(new SpendMoney(ODO, new Coins(1)), 1);
        var cast = new Step(Instruction.of(CastSpell.now(ILSA, new SpellId("spark"))), List.of(), List.of());

        assertThat(corrected(unknown, receive(200)).stepsOf(4)).containsExactly(unknown);
        assertThat(corrected(cast, receive(200)).stepsOf(4)).containsExactly(cast);
    }

    @Test
    void anEntryThatTheNewPastDecidesOtherwiseIsRestated() {
        Step unknown = spending(new SpendMoney(ODO, new Coins(1)), 1);

        assertThat(corrected(unknown, mage(ODO, "Odo", 1)).stepsOf(4).get(0).events())
                .containsExactly(new MoneySpent(ODO, new Coins(1), null));
    }

    @Test
    void storedEventsThatWouldOverdrawThePurseGiveWayToTodaysRules() {
        assertThat(corrected(DEARER, receive(199)).stepsOf(4)).containsExactly(spending(spend(100), 100));
    }

    /** Entry 3 brings 500 sp, entry 4 is the old step, and then entry 3 is replaced. */
    private static Chronicle corrected(Step old, Command replacement) {
        Table table = Table.goblins().given(mage(ILSA, "Ilsa", 1_000), receive(500));
        Timeline timeline = recording(table.timeline(), old);
        Outcome outcome = Clerk.preview(table.game(), timeline, Table.GM, Instruction.of(correct(3, replacement)));
        return recording(timeline, new Table.Result(outcome).thenAccepted()).chronicle();
    }

    private static Timeline recording(Timeline timeline, Step step) {
        return timeline.plus(timeline.draft(step, Table.GM, Instant.EPOCH));
    }

    private static Step spending(Command command, long amount) {
        return new Step(Instruction.of(command), List.of(new MoneySpent(ILSA, new Coins(amount), null)), List.of());
    }
}
