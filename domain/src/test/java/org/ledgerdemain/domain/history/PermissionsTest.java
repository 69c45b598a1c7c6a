package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.goblins.Assistant;
import org.ledgerdemain.domain.goblins.BeginResearch;
import org.ledgerdemain.domain.goblins.RollAttempt;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.SpendMoney;

class PermissionsTest extends AtTheTable {
    private static final Author ANN = new Author("ann", "Ann", Role.PLAYER, List.of(ILSA));
    private static final Author BEN = new Author("ben", "Ann", Role.PLAYER, List.of(ILSA, ODO));
    private static final Author GUEST = new Author("guest", "Guest", Role.VIEWER, List.of(ILSA));

    @Test
    void aViewerOnlyReads() {
        assertThat(forbidden(GUEST, spend(1))).startsWith("A viewer's key only reads.");
    }

    @Test
    void aPlayerActsOnlyForTheirOwnCasters() {
        table.given(mage(ODO, "Odo", 10));
        var together = new BeginResearch(
                null, ILSA, KINDLE, null, null, null, List.of(new Assistant(ODO, AssistanceMode.FULL_TIME, null)));

        allowed(ANN, spend(1));
        forbidden(ANN, new SpendMoney(ODO, new Coins(1)));
        forbidden(ANN, together);
        assertThat(Permissions.objection(BEN, Instruction.of(together), table.timeline()))
                .isEmpty();
    }

    @Test
    void onlyAGmGivesTreasureMovesTheClockOverridesOrCorrects() {
        allowed(ANN, spend(1));

        Stream.of(receive(1), days(1), strike(3), insert(2, spend(1))).forEach(command -> forbidden(ANN, command));
        assertThat(table.when(ANN, Instruction.of(spend(1)).overriding("Please"))
                        .thenRefused(null, "not-allowed"))
                .startsWith("Only a GM overrides");
    }

    @Test
    void aPlayerUndoesTheirOwnEntryWhileItIsTheNewest() {
        allowed(ANN, spend(1));
        allowed(ANN, spend(20));

        forbidden(BEN, new Undo());
        allowed(ANN, new Undo());
        forbidden(ANN, new Undo());
        assertThat(purse()).isEqualTo(999);
    }

    @Test
    void aPlayerDoesNotUndoARollButTheGmDoes() {
        table.given(researchKindle(), days(5));
        allowed(ANN, new RollAttempt(FIRST_TRY, 2));

        forbidden(ANN, new Undo());
        allowed(Table.GM, new Undo());
    }

    @Test
    void noDieIsRolledForSomeoneWhoMayNotRoll() {
        table.given(researchKindle(), days(5));

        forbidden(GUEST, new RollAttempt(FIRST_TRY, null));
    }

    private void allowed(Author author, Command command) {
        table.when(author, Instruction.of(command)).thenAccepted();
    }

    private String forbidden(Author author, Command command) {
        return table.when(author, Instruction.of(command)).thenRefused(null, "not-allowed");
    }
}
