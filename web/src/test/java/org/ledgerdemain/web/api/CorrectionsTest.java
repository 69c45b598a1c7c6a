package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** The worked example of docs/auditing.md: a roll of 14 was typed as 4, and Ilsa paid for a retry that she never needed. */
class CorrectionsTest {
    private static final String CORRECTION =
            "{type: 'CorrectEntry', entry: 8, reason: 'It was 14', replacement: {type: 'RollAttempt', research: 'r1', roll: 14}%s}";
    private static final String ANSWERED = CORRECTION.formatted(", conflicts: {'11': 'strike', '13': 'strike'}");

    private final TestCampaign campaign = TestCampaign.withIlsa();

    @BeforeEach
    void playEntriesFourToFourteen() {
        campaign.play("""
                {type: 'OpenSession'}
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 2000}
                {type: 'BeginResearch', research: 'r1', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}
                {type: 'AdvanceClock', days: 11}
                {type: 'RollAttempt', research: 'r1', roll: 4}
                {type: 'CloseSession'}
                {type: 'OpenSession'}
                {type: 'BeginResearch', research: 'r2', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}
                {type: 'AdvanceClock', days: 11}
                {type: 'RollAttempt', research: 'r2', roll: 17}
                {type: 'CloseSession'}
                """);
    }

    @Test
    void unansweredConflictsAreListedAndNothingIsRecorded() {
        Reply reply = campaign.command(CORRECTION.formatted("")).expect(409);
        Reply preview =
                campaign.post("/commands?dryRun=true", CORRECTION.formatted("")).expect(200);

        assertThat(reply.at("/conflicts"))
                .extracting(conflict -> conflict.get("entry").asInt() + " "
                        + conflict.get("rule").asText())
                .containsExactly("11 G6", "13 C11");
        assertThat(reply.at("/conflicts"))
                .allSatisfy(conflict -> assertThat(conflict.hasNonNull("code") && conflict.hasNonNull("detail"))
                        .isTrue());
        assertThat(preview.at("/conflicts")).isEqualTo(reply.at("/conflicts"));
        assertThat(campaign.newest()).isEqualTo(14);
    }

    @Test
    void whatWasPreviewedIsRecordedAndBothTimelinesAnswer() {
        Reply preview = campaign.post("/commands?dryRun=true", ANSWERED).expect(200);
        Reply recorded = campaign.with("If-Match", preview.header("ETag"))
                .command(ANSWERED)
                .expect(201);

        assertThat(recorded.at("/events")).isEqualTo(preview.at("/events"));
        assertThat(campaign.purseOf("ilsa")).isEqualTo(3_000);
        assertThat(campaign.get("/entries?after=7&limit=6").each("status"))
                .containsExactly("restated", "standing", "standing", "struck", "restated", "struck");
        assertThat(campaign.get("/entries/8").at("/command/roll").asInt()).isEqualTo(14);
        assertThat(campaign.get("/entries/8?history=recorded")
                        .at("/command/roll")
                        .asInt())
                .isEqualTo(4);
        for (String moment : List.of("entry=8", "session=1", "day=12")) {
            assertThat(campaign.get("/casters/ilsa/spells?" + moment).each("id"))
                    .containsExactly("shape-flame", "fire-burst");
            assertThat(campaign.get("/casters/ilsa/spells?history=recorded&" + moment)
                            .each("id"))
                    .containsExactly("shape-flame");
        }
        assertThat(campaign.purseOf("ilsa?session=2&history=recorded")).isEqualTo(1_000);
        assertThat(campaign.purseOf("ilsa?session=2&history=corrected")).isEqualTo(3_000);
        assertThat(campaign.get("/difference?fromEntry=14&fromHistory=recorded")
                        .at("/casters/0/difference/purse")
                        .asInt())
                .isEqualTo(2_000);
        assertThat(campaign.get("/report").at("/struckRolls/items"))
                .extracting(roll -> roll.get("entry").asInt())
                .containsExactly(8, 13);
    }

    @Test
    void aCorrectionIsUndoneLikeAnyEntry() {
        JsonNode before = campaign.get("/casters/ilsa/downtime").json();
        campaign.play(ANSWERED + "\n{type: 'Undo'}");

        assertThat(campaign.get("/casters/ilsa/downtime").json()).isEqualTo(before);
    }

    @Test
    void aShortPurseIsAnsweredWithALoan() {
        campaign.play("""
                {type: 'InsertEntry', after: 3, reason: 'Forgotten', command: {type: 'AddContact', contact: 'guild', name: 'The Guild'}}
                {type: 'CorrectEntry', entry: 5, reason: 'Less', replacement: [{type: 'ReceiveMoney', caster: 'ilsa', amount: 200}], conflicts: {'11': [\
                    {type: 'Borrow', debt: 'd', debtor: 'ilsa', creditor: 'guild', amount: 800},\
                    {type: 'BeginResearch', research: 'r2', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}]}}
                """);

        assertThat(campaign.purseOf("ilsa")).isZero();
        assertThat(campaign.get("/debts").each("outstanding")).containsExactly("800");
        assertThat(campaign.get("/casters/ilsa/spells").each("id")).contains("fire-burst");
    }

    @Test
    void anInsertedCommandSitsWhereItWasPutAndAStruckOneComesBack() {
        campaign.play(
                "{type: 'InsertEntry', after: 5, reason: 'Forgotten', command: {type: 'SpendMoney', caster: 'ilsa', amount: 7}}");
        assertThat(campaign.purseOf("ilsa?entry=15")).isEqualTo(4_993);
        assertThat(campaign.purseOf("ilsa?entry=15&history=recorded")).isEqualTo(993);

        campaign.play("{type: 'CorrectEntry', entry: 13, reason: 'Cocked die'}");
        assertThat(campaign.get("/casters/ilsa/downtime").each("status")).containsExactly("failed", "awaiting-roll");
        campaign.play(
                "{type: 'CorrectEntry', entry: 13, reason: 'It was flat', replacement: {type: 'RollAttempt', research: 'r2', roll: 17}}");
        assertThat(campaign.get("/casters/ilsa/downtime").each("status")).containsExactly("failed", "succeeded");

        campaign.command("{type: 'CorrectEntry', entry: 1, reason: 'Never mind'}")
                .expect(422);
        campaign.command("{type: 'CorrectEntry', entry: 99, reason: 'Not there'}")
                .expect(422);
    }
}
