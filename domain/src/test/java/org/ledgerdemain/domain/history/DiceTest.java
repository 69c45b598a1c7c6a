package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.goblins.RollAttempt;

/** C6: a roll is made once. The table's server fails any test in which it is asked to roll unawares. */
class DiceTest extends AtTheTable {
    private static final Command UNROLLED = new RollAttempt(FIRST_TRY, null);

    @BeforeEach
    void researchInEntries3And4() {
        table.given(researchKindle(), days(5));
    }

    @Test
    void theServerRollsOnceAndTheEntrySaysSo() {
        var asked = new ArrayList<Integer>();
        table.rolling(sides -> {
            asked.add(sides);
            return 13;
        });

        Step step = table.when(UNROLLED).thenAccepted();

        assertThat(asked).containsExactly(20);
        assertThat(step.command().command()).isEqualTo(new RollAttempt(FIRST_TRY, 13));
        assertThat(step.die()).contains(new DieRolled(ILSA, 20, 13, DiceSource.SERVER));
    }

    @Test
    void aTypedRollIsTaken() {
        Outcome previewed = preview(new RollAttempt(FIRST_TRY, 7));

        Step step = table.when(new RollAttempt(FIRST_TRY, 7)).thenAccepted();

        assertThat(step.die()).contains(new DieRolled(ILSA, 20, 7, DiceSource.TYPED));
        assertThat(previewed).isEqualTo(new Outcome.Accepted(step));
    }

    @Test
    void aPreviewStopsAtTheDie() {
        assertThat(preview(UNROLLED))
                .isEqualTo(new Outcome.AwaitingDie(new Step(Instruction.of(UNROLLED), List.of(), List.of()), 20));
    }

    @Test
    void noDieIsRolledForACommandThatIsRefused() {
        table.given(new Undo());

        table.when(UNROLLED).thenRefused("C5", "research-not-finished");
        assertThat(preview(UNROLLED)).isInstanceOf(Outcome.Refused.class);
    }

    @Test
    void aCorrectionNeverRolls() {
        table.given(new RollAttempt(FIRST_TRY, 7));

        table.when(correct(5, UNROLLED)).thenRefused("C6", "needs-a-die");
        table.when(insert(4, UNROLLED)).thenRefused("C6", "needs-a-die");
        assertThat(conflictsOf(
                        answered(correct(4, days(6)), Map.of(5, new Answer.Replacement(instructions(UNROLLED))))))
                .containsExactly("5 C6 needs-a-die");
    }

    @Test
    void aRestatedEntryKeepsItsDie() {
        table.rolling(sides -> 10).given(UNROLLED).rolling(sides -> 1);
        assertThat(Knowledge.knows(table.campaign(), ILSA, KINDLE)).isFalse();

        // INT 16 gives +2 where 15 gave +1, and 10 + 2 − 2 succeeds.
        table.given(insert(2, new ChangeScores(ILSA, 16, null, null)));

        assertThat(Knowledge.knows(table.campaign(), ILSA, KINDLE)).isTrue();
        assertThat(onlyStepOf(5).die()).contains(new DieRolled(ILSA, 20, 10, DiceSource.SERVER));
    }

    @Test
    void aServersRollIsTypedOnceTheGmChangesItAndTheServersWhenItComesBack() {
        table.rolling(sides -> 4).given(UNROLLED, correct(5, new RollAttempt(FIRST_TRY, 14)));
        assertThat(onlyStepOf(5).die()).contains(new DieRolled(ILSA, 20, 14, DiceSource.TYPED));

        table.given(correct(5, new RollAttempt(FIRST_TRY, 4)));
        assertThat(onlyStepOf(5).die()).contains(new DieRolled(ILSA, 20, 4, DiceSource.SERVER));
    }
}
