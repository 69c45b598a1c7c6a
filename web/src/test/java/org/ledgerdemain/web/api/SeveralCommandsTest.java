package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** An array of commands is one transaction. */
class SeveralCommandsTest {
    private static final String BORROW =
            "{type: 'Borrow', debt: 'loan', debtor: 'ilsa', creditor: 'guild', amount: 500}";
    private static final String SPEND = "{type: 'SpendMoney', caster: 'ilsa', amount: %d}";

    private final TestCampaign gm = TestCampaign.withIlsa();

    @BeforeEach
    void aLender() {
        gm.play("{type: 'AddContact', contact: 'guild', name: 'The Guild'}");
    }

    @Test
    void eachRestsOnThoseBeforeItAndARetryGetsTheSameEntries() {
        TestCampaign once = gm.with("Idempotency-Key", "a");

        Reply reply = once.command(array(BORROW, SPEND.formatted(3400))).expect(201);
        gm.play(SPEND.formatted(1));

        assertThat(reply.each("entry")).containsExactly("5", "6");
        assertThat(reply.header("ETag")).isEqualTo("\"6\"");
        assertThat(once.command(array(BORROW, SPEND.formatted(3400)))
                        .expect(201)
                        .json())
                .isEqualTo(reply.json());
        once.command(array(BORROW)).problem(422, "idempotency-key-reused");
        assertThat(gm.purseOf("ilsa")).isEqualTo(3000 + 500 - 3400 - 1);
        assertThat(gm.get("/verify").at("/sound").asBoolean()).isTrue();
    }

    @Test
    void oneRefusalRecordsNothingAndSaysWhichItIs() {
        assertThat(gm.command(array(BORROW, SPEND.formatted(3501))).problem(422, "insufficient-funds"))
                .startsWith("Command 2 of 2 is refused");
        assertThat(gm.command(array(BORROW, "{type: 'SpendMoney', caster: 'ilsa'}"))
                        .problem(400, "invalid-field"))
                .contains("[1].amount");
        gm.with("If-Match", "\"3\"").command(array(BORROW, SPEND.formatted(1))).expect(412);
        assertThat(gm.as("player", "ilsa")
                        .command(array(SPEND.formatted(1), BORROW))
                        .problem(403, "not-allowed"))
                .startsWith("Command 2 of 2");

        assertThat(gm.newest()).isEqualTo(4);
        assertThat(gm.get("/export").text().lines()).hasSize(1 + 4);
        assertThat(gm.command(BORROW).at("/entry").asInt()).isEqualTo(5);
    }

    @Test
    void aDryRunShowsEachAndRecordsNothing() {
        Reply reply = gm.post("/commands?dryRun=true", array(BORROW, SPEND.formatted(3400)))
                .expect(200);

        assertThat(reply.each("summary"))
                .containsExactly("Ilsa borrows 500 sp from The Guild.", "Ilsa spends 3,400 sp.");
        assertThat(gm.newest()).isEqualTo(4);
    }

    @Test
    void anArrayHasFromOneCommandToTheLimit() {
        gm.command("[]").problem(400, "malformed-json");
        gm.command("[null]").expect(400);
        gm.command(array(Collections.nCopies(Limits.BATCH_COMMANDS + 1, SPEND.formatted(1))
                        .toArray(String[]::new)))
                .problem(400, "invalid-field");

        gm.command(array(Collections.nCopies(Limits.BATCH_COMMANDS, SPEND.formatted(1))
                        .toArray(String[]::new)))
                .expect(201);
        assertThat(gm.purseOf("ilsa")).isEqualTo(3000 - Limits.BATCH_COMMANDS);
    }

    @Test
    void aLaterCommandCannotHaveTheLedgersRollThrownAway() {
        gm.play(
                "{type: 'BeginResearch', research: 'r', caster: 'ilsa', spell: 'rust'}\n{type: 'AdvanceClock', days: 30}");
        String roll = "{type: 'RollAttempt', research: 'r'}";

        assertThat(gm.as("player", "ilsa")
                        .command(array(roll, "{type: 'MemorizeSpells', caster: 'ilsa', spells: ['rust']}"))
                        .problem(400, "invalid-field"))
                .contains("only in the last");
        gm.command(array(SPEND.formatted(1), roll)).expect(201);
    }

    @Test
    void aPlayersLaterCommandCannotFindAHiddenThing() {
        gm.play("{type: 'AddContact', contact: 'cabal', name: 'The Cabal', secret: true}");
        String pay = "{type: 'TransferMoney', from: 'ilsa', to: '%s', amount: 1}";
        TestCampaign player = gm.as("player", "ilsa");

        assertThat(player.command(array(SPEND.formatted(1), pay.formatted("cabal")))
                        .problem(422, "unknown-id"))
                .isEqualTo(player.command(array(SPEND.formatted(1), pay.formatted("nobody")))
                        .problem(422, "unknown-id")
                        .replace("nobody", "cabal"));
    }

    private static String array(String... commands) {
        return "[" + String.join(", ", commands) + "]";
    }
}
