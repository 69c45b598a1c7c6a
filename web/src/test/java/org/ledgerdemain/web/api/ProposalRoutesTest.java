package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

class ProposalRoutesTest {
    private static final String LOAN = "{type: 'Borrow', debtor: 'ilsa', creditor: 'guild', amount: %d}";
    private static final String FIVE_HUNDRED = "{commands: [" + LOAN.formatted(500) + "]}";

    private final TestCampaign gm = TestCampaign.withIlsa();
    private final TestCampaign player = gm.as("player", "ilsa");

    @BeforeEach
    void aLender() {
        gm.play("{type: 'AddContact', contact: 'guild', name: 'The Guild'}");
    }

    @Test
    void itWaitsAndIsRecordedOnApprovalOnce() {
        Reply made = player.post("/proposals", FIVE_HUNDRED).expect(201);
        String path = pathOf(made);
        assertThat(((ObjectNode) made.json()).retain("status", "summary"))
                .isEqualTo(Reply.parse("{status: 'waiting', summary: 'Ilsa borrows 500 sp from The Guild.'}"));
        assertThat(gm.newest()).isEqualTo(4);

        for (TestCampaign approver : List.of(gm, gm, gm.as("gm"))) {
            assertThat(approver.client()
                            .post(gm.path() + path + "/approve", "")
                            .expect(200)
                            .at("/entries"))
                    .isEqualTo(Reply.parse("[5]"));
        }

        assertThat(player.get(path).at("/status").asText()).isEqualTo("approved");
        assertThat(gm.purseOf("ilsa")).isEqualTo(3500);
    }

    @ParameterizedTest
    @CsvSource({"approve, approved", "decline, declined", "withdraw, withdrawn"})
    void itSettlesOnceAndAResendingDoesNotBringItBack(String first, String status) {
        TestCampaign once = player.with("Idempotency-Key", "k");
        String path = pathOf(once.post("/proposals", FIVE_HUNDRED));

        settle(path, first).expect(200);

        for (String way : List.of("approve", "decline", "withdraw")) {
            assertThat(settle(path, way).status()).as(way).isEqualTo(way.equals(first) ? 200 : 409);
        }
        assertThat(once.post("/proposals", FIVE_HUNDRED)
                        .expect(201)
                        .at("/status")
                        .asText())
                .isEqualTo(status);
        once.post("/proposals", FIVE_HUNDRED.replace("500", "7")).problem(422, "idempotency-key-reused");
        assertThat(gm.get("/proposals").each("status")).containsExactly(status);
        assertThat(gm.purseOf("ilsa")).isEqualTo(first.equals("approve") ? 3500 : 3000);
    }

    @Test
    void theGmMayGiveOtherTermsOrAReason() {
        String approved = propose();
        String declined = propose();

        gm.post(approved + "/approve", "{commands: [" + LOAN.formatted(200) + "]}")
                .expect(200);
        gm.post(approved + "/approve", "{commands: [" + LOAN.formatted(200) + "]}")
                .expect(200);
        gm.post(approved + "/approve", "{commands: [" + LOAN.formatted(300) + "]}")
                .problem(409, "proposal-settled");
        gm.post(declined + "/decline", "{reason: 'The Guild is closed'}").expect(200);

        assertThat(player.get(approved).at("/summary").asText()).isEqualTo("Ilsa borrows 200 sp from The Guild.");
        assertThat(player.get("/proposals").each("reason")).containsExactly("", "The Guild is closed");
        assertThat(player.client().get("/c/" + gm.id()).text()).contains("The Guild is closed");
    }

    @Test
    void anApprovalThatTheRulesRefuseRecordsNothingAndLeavesItWaiting() {
        String path = pathOf(player.post(
                "/proposals",
                "{commands: [" + LOAN.formatted(500) + ", {type: 'SpendMoney', caster: 'ilsa', amount: 3500}]}"));
        gm.play("{type: 'SpendMoney', caster: 'ilsa', amount: 1}");

        settle(path, "approve").problem(422, "insufficient-funds");

        assertThat(gm.newest()).isEqualTo(5);
        assertThat(((ObjectNode) player.get(path).json()).retain("status", "summary"))
                .isEqualTo(
                        Reply.parse("{status: 'waiting', summary: 'Borrow: Ilsa and The Guild. Spend money: Ilsa.'}"));
    }

    @Test
    void theRecordHasTheLastWordAfterACrashBeforeTheRowWasChanged() {
        String path = propose();
        settle(path, "approve").expect(200);
        TestService.shared()
                .bean(Database.class)
                .write(sql -> sql.execute(
                        "UPDATE proposal SET status = 'WAITING', cleared = FALSE WHERE campaign = ?", gm.id()));

        settle(path, "withdraw").problem(409, "proposal-settled");
        assertThat(gm.client().get("/c/" + gm.id()).text()).doesNotContain("Approve");
        settle(path, "approve").expect(200);
        assertThat(gm.purseOf("ilsa")).isEqualTo(3500);
    }

    @Test
    void aPlayerCannotMakeItReadAsApproved() {
        String path = propose();

        player.with("Idempotency-Key", path.substring("/proposals/".length()) + "-0")
                .play("{type: 'SpendMoney', caster: 'ilsa', amount: 1}");

        assertThat(gm.get(path).at("/status").asText()).isEqualTo("waiting");
    }

    @Test
    void onlyItsPlayerAndTheGmKnowOfIt() {
        String path = propose();

        for (TestCampaign other : List.of(gm.as("player", "ilsa"), gm.as("viewer"))) {
            assertThat(other.get("/proposals").expect(200).each("id")).isEmpty();
            other.get(path).expect(404);
        }
        gm.as("player", "ilsa").post(path + "/withdraw", "{}").expect(404);
        gm.post(path + "/withdraw", "{}").expect(403);
        gm.post("/proposals", FIVE_HUNDRED).expect(403);
        player.post("/proposals", "{commands: [{type: 'BeginDay'}]}").expect(403);
    }

    @Test
    void aHiddenThingIsRefusedAsIfThereWereNone() {
        gm.play(
                "{type: 'AddContact', contact: 'cabal', name: 'The Cabal'}\n{type: 'Borrow', debt: 'plot', debtor: 'cabal', creditor: 'guild', amount: 5, secret: true}");
        String repay = "{commands: [{type: 'RepayDebt', debt: '%s', amount: 1, payer: 'ilsa'}]}";

        assertThat(player.post("/proposals", repay.formatted("plot")).problem(422, "unknown-id"))
                .isEqualTo(player.post("/proposals", repay.formatted("none"))
                        .problem(422, "unknown-id")
                        .replace("none", "plot"));
    }

    @Test
    void aLaterCommandMayUseWhatAnEarlierOneMakes() {
        String path = pathOf(player.post(
                "/proposals",
                "{commands: [" + LOAN.formatted(500).replace("}", ", debt: 'mine'}")
                        + ", {type: 'RepayDebt', debt: 'mine', amount: 100}]}"));
        String waiting = propose();

        settle(path, "approve").expect(200);

        assertThat(gm.purseOf("ilsa")).isEqualTo(3400);
        assertThat(gm.get("/proposals?status=waiting").each("id"))
                .containsExactly(waiting.substring("/proposals/".length()));
    }

    @Test
    void soManyWaitAtOnceAndSettlingMakesRoom() {
        List<String> waiting =
                Stream.generate(this::propose).limit(Limits.PROPOSALS).toList();
        player.post("/proposals", FIVE_HUNDRED).problem(422, "limit-reached");

        settle(waiting.get(0), "decline");
        player.post("/proposals", FIVE_HUNDRED).expect(201);
    }

    @Test
    void aProposalHasALimitedLength() {
        String noted = LOAN.formatted(1).replace("}", ", note: '" + "a".repeat(Limits.TEXT_LENGTH) + "'}");

        player.post(
                        "/proposals",
                        "{commands: " + Collections.nCopies(Limits.PROPOSAL_LENGTH / Limits.TEXT_LENGTH + 1, noted)
                                + "}")
                .problem(422, "limit-reached");
    }

    @Test
    void theOldestOfThoseThatAreSettledAreDropped() {
        String oldest = propose();
        settle(oldest, "withdraw");
        String stillWaiting = propose();
        TestService.shared()
                .bean(Database.class)
                .write(sql -> sql.execute(
                        "INSERT INTO proposal SELECT campaign, CAST(x AS VARCHAR), body, ?, status, reason, cleared, author FROM proposal, SYSTEM_RANGE(2, ?) AS copies (x) WHERE campaign = ? AND cleared",
                        Instant.now().toString(),
                        Limits.SETTLED_PROPOSALS,
                        gm.id()));
        gm.get(oldest).expect(200);

        settle(propose(), "decline").expect(200);

        gm.get(oldest).expect(404);
        gm.get(stillWaiting).expect(200);
    }

    private String propose() {
        return pathOf(player.post("/proposals", FIVE_HUNDRED));
    }

    private Reply settle(String path, String way) {
        return (way.equals("withdraw") ? player : gm).post(path + "/" + way, "{}");
    }

    private static String pathOf(Reply made) {
        return "/proposals/" + made.expect(201).at("/id").asText();
    }
}
