package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

class ProofTest {
    private final TestCampaign marsh = TestCampaign.existing("salt-marsh");
    private final String export = marsh.get("/export").expect(200).text();

    @Test
    void anExportIsAHeaderAndThenAnEntryALine() {
        List<JsonNode> lines = export.lines().map(Reply::parse).toList();

        assertThat(marsh.get("/export").header("Content-Type")).startsWith("application/x-ndjson");
        assertThat(lines).hasSize(marsh.newest() + 1);
        assertThat(lines.get(0).get("head"))
                .isEqualTo(marsh.get("/entries/" + marsh.newest()).at("/hash"));
    }

    @Test
    void anImportGivesTheSameViewsAndHashesEvenWithWindowsLineEnds() {
        TestCampaign copy = TestCampaign.existing(TestCampaign.unusedId());
        Reply reply = importing("?campaign=" + copy.id(), export.replace("\n", "\r\n"))
                .expect(201);

        assertThat(reply.header("Location")).isEqualTo(copy.path());
        assertThat(copy.get("/export").text().lines().skip(1).toList())
                .isEqualTo(export.lines().skip(1).toList());
        for (String view : List.of(
                "/entries", "/casters", "/debts", "/downtime", "/sessions", "/casters?session=3&history=recorded")) {
            assertThat(copy.get(view).json()).as(view).isEqualTo(marsh.get(view).json());
        }
        copy.command("{type: 'BeginDay'}").expect(201);
    }

    @Test
    void anImportKeepsTheIdInTheFileUnlessThatIsTaken() {
        String id = TestCampaign.unusedId();

        importing("", export).problem(409, "id-taken");
        assertThat(importing("", export.replaceFirst("salt-marsh", id))
                        .expect(201)
                        .at("/campaign")
                        .asText())
                .isEqualTo(id);
        assertThat(importing("?campaign=No+Good", export).problem(400, "invalid-field"))
                .contains("campaign");
    }

    @Test
    void anImportMayBeLargerThanACommand() {
        importing(
                        "?campaign=" + TestCampaign.unusedId(),
                        export.replace("\n", " ".repeat(Limits.BODY_BYTES / 50) + "\n"))
                .expect(201);
    }

    @Test
    void aBadFileChangesNothingAndItsFirstBadLineIsNamed() {
        Map<String, String> files = Map.of(
                "line 31", export.replaceFirst("\"dueDay\":45", "\"dueDay\":54"),
                "cut short", export.substring(0, export.length() - 100),
                "empty", "",
                "not JSON", "entry,amount",
                "player's export", marsh.as("viewer").get("/export").text());

        files.forEach((complaint, file) -> {
            TestCampaign copy = TestCampaign.existing(TestCampaign.unusedId());
            assertThat(importing("?campaign=" + copy.id(), file).problem(400, "bad-export"))
                    .contains(complaint);
            copy.get("").expect(404);
        });
    }

    @Test
    void theStoreCheckKnowsASealFromAnyOtherHash() {
        Reply sealed =
                marsh.get("/verify?seal=" + marsh.get("/sessions/2").at("/seal").asText());

        assertThat(((ObjectNode) sealed.json()).retain("sound", "sealedEntry", "doubts", "faultyRows"))
                .isEqualTo(Reply.parse("{sound: true, sealedEntry: 37, doubts: [], faultyRows: 0}"));
        assertThat(marsh.get("/verify?seal="
                                + marsh.get("/entries/36").at("/hash").asText())
                        .at("/sound")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void theStoreCheckFindsLostRowsAndARebuildMendsThem() {
        TestCampaign campaign = TestCampaign.withIlsa();
        JsonNode journal = campaign.get("/entries").json();
        campaign.post("/rebuild", "{}").expect(204);
        alter("DELETE FROM view_row WHERE campaign = ?", campaign);

        assertThat(campaign.get("/verify").at("/faultyRows").asInt()).isPositive();
        campaign.post("/rebuild", "{}").expect(204);
        assertThat(campaign.get("/verify").at("/sound").asBoolean()).isTrue();
        assertThat(campaign.get("/entries").json()).isEqualTo(journal);
    }

    @Test
    void aRebuildAndACheckTellTheProgressBarHowFarTheyAre() {
        var campaign = new CampaignId(TestCampaign.withIlsa().id());
        ReadModels views = TestService.shared().bean(ReadModels.class);
        Ledger ledger = TestService.shared().service().ledger();
        var rebuilt = new ArrayList<Integer>();
        var checked = new ArrayList<Integer>();

        views.rebuild(campaign, rebuilt::add);
        Verifier.verify(ledger, ledger.streams().get(campaign), checked::add);

        assertThat(rebuilt).endsWith(3);
        assertThat(checked).containsExactly(1, 2, 3);
    }

    @Test
    void theStoreCheckFindsAChangedEvent() {
        TestCampaign campaign = TestCampaign.withIlsa();
        alter(
                "UPDATE domain_event SET payload = STRINGTOUTF8(REPLACE(UTF8TOSTRING(payload), '3000', '9000'))"
                        + " WHERE campaign = ? AND event_type = 'PurseOpened'",
                campaign);

        assertThat(((ObjectNode) campaign.get("/verify").json()).retain("sound", "firstBadEntry"))
                .isEqualTo(Reply.parse("{sound: false, firstBadEntry: 2}"));
    }

    private Reply importing(String query, String file) {
        return marsh.client()
                .with("Content-Type", "application/x-ndjson")
                .post("/api/v1/campaigns/import" + query, file);
    }

    private static void alter(String statement, TestCampaign campaign) {
        int rows = TestService.shared().bean(Database.class).write(sql -> sql.execute(statement, campaign.id()));
        assertThat(rows).isPositive();
    }
}
