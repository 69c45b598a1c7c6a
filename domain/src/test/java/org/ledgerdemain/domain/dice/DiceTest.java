package org.ledgerdemain.domain.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;

import java.util.ArrayList;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.history.Step;

class DiceTest {
    /** Its server fails the test if it is asked to roll. */
    private final Table table = sourceExample().given(fireBurst().begin());

    @Test
    @DisplayName("C6: a roll from the table is recorded as typed")
    void typed() {
        table.given(days(11)).when(d20(WORK, 7)).thenIncludes(new DieRolled(ILSA, 20, 7, DiceSource.TYPED));
    }

    @Test
    @DisplayName("C6: the server rolls once, and the roll is written into the command")
    void server() {
        var thrown = new ArrayList<Integer>();
        Step step = table.given(days(11))
                .rolling(sides -> {
                    thrown.add(sides);
                    return 13;
                })
                .when(d20(WORK, null))
                .thenAccepted();
        assertThat(thrown).containsExactly(20);
        assertThat(step.die()).contains(new DieRolled(ILSA, 20, 13, DiceSource.SERVER));
        assertThat(step.command().command()).isEqualTo(d20(WORK, 13));
    }

    @Test
    @DisplayName("C6: no die is rolled for a command that is refused")
    void refused() {
        table.when(d20(WORK, null)).thenRefused("C5", "research-not-finished");
    }

    @Test
    @DisplayName("C6: the rules never roll by themselves")
    void neverByThemselves() {
        Verdict verdict = table.game().decide(table.given(days(11)).campaign(), d20(WORK, null));
        assertThat(verdict.objection().map(it -> it.type().code())).contains("needs-a-die");
    }
}
