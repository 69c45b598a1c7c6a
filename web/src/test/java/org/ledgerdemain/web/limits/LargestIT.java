package org.ledgerdemain.web.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** The trials of limits that are too slow for the ordinary build. */
@Tag("slow")
class LargestIT {
    private SmallHeap service;
    private TestCampaign campaign;

    @BeforeEach
    void start(@TempDir Path data) {
        service = SmallHeap.serving(data);
        campaign = service.campaign();
    }

    @AfterEach
    void stop() {
        service.jar().close();
    }

    @Test
    void theSizeOfAnImport() {
        int entries = 512;
        campaign.play(Sheets.lines(entries - campaign.newest(), entry -> "{type: 'BeginDay'}"));
        var export = new PaddedExport(campaign);
        int share = (int) (Limits.IMPORT_BYTES / entries);
        service.accepts("import", () -> export.sendWith(share - 1));
        service.refuses("import of no stated size", 413, Limits.IMPORT_BYTES, () -> export.sendWith(share));
    }

    @Test
    void theStreamsOfTheService() throws IOException {
        try (var held = new Held()) {
            for (int key = 0; key < Limits.STREAMS / Limits.STREAMS_OF_A_KEY; key++) {
                TestCampaign viewer = campaign.as("viewer");
                for (int i = 0; i < Limits.STREAMS_OF_A_KEY; i++) {
                    assertThat(held.stream(viewer.client(), viewer.path() + "/stream"))
                            .isEqualTo(200);
                }
            }
            service.refuses("streams", 429, Limits.STREAMS, () -> campaign.get("/stream"));
            for (int i = 0; i < 5; i++) {
                service.accepts("a command that every stream hears", () -> campaign.command("{type: 'BeginDay'}"));
            }
        }
    }

    @Test
    void theRequestsOfTheService() throws IOException {
        List<TestCampaign> keys = Stream.generate(() -> campaign.as("gm"))
                .limit(Limits.REQUESTS / Limits.REQUESTS_OF_A_KEY)
                .toList();
        try (var held = new Held()) {
            for (TestCampaign gm : keys) {
                held.posts(gm.client(), gm.path() + "/commands", Limits.REQUESTS_OF_A_KEY);
            }
            held.posts(campaign.client(), campaign.path() + "/commands", 1);
            await().atMost(Duration.ofMinutes(1)).until(() -> held.answered() > 0);
            Reply refused = SmallHeap.timed("refused", "requests", () -> campaign.command("{type: 'BeginDay'}"));
            assertThat(refused.problem(429, "too-many-requests")).contains(Limits.REQUESTS + " requests");
            assertThat(held.finish()).containsOnlyOnce(429);
        }
        assertThat(campaign.newest()).isEqualTo(2);
    }

    @Test
    void aCampaignFullOfCastersSpellsAndDebtsIsPlayedReadAndMoved() {
        int builtIn = campaign.get("/spells?limit=1000").each("id").size();
        service.accepts("casters", () -> post("/imports/roster", Sheets.roster(Limits.PARTIES - 1)));
        service.accepts("spells", () -> post("/imports/spells", Sheets.spells(Limits.SPELLS - builtIn)));
        campaign.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 9000}");
        campaign.play(Sheets.lines(
                Limits.PARTIES - 1,
                mage -> "{type: 'Borrow', debtor: 'mage-" + mage
                        + "', creditor: 'ilsa', amount: 1, interest: {percent: 1, everyDays: 1}}"));
        for (String command : List.of(
                "{type: 'AdvanceClock', days: " + Limits.CLOCK_STEP_DAYS + "}",
                "{type: 'BeginMorning'}",
                "{type: 'GoAdventuring'}",
                "{type: 'ComeBack'}",
                "{type: 'InsertEntry', after: 5, reason: 'Forgotten', command: {type: 'BeginDay'}}",
                "{type: 'Undo'}")) {
            service.accepts(command, () -> campaign.command(command));
        }
        service.accepts("the first read, which catches up", () -> campaign.get("/casters"));
        service.accepts("a plan", () -> campaign.post("/research-plan", "{caster: 'ilsa', spell: 'charm-2'}"));
        for (String view : List.of(
                "/casters?limit=1000",
                "/casters?limit=1000&entry=900",
                "/spells?limit=1000",
                "/debts?limit=1000",
                "/entries?limit=1000",
                "/agenda",
                "/difference?fromEntry=2",
                "/report",
                "/rulebook.yaml",
                "/export.journal",
                "/tables/casters.csv",
                "/verify")) {
            service.accepts(view, () -> campaign.get(view));
        }
        for (String page : List.of(
                "",
                "/desk",
                "/casters/ilsa",
                "/planner?caster=ilsa&spell=charm-2",
                "/downtime",
                "/debts",
                "/rulebook",
                "/journal",
                "/do/BeginResearch")) {
            service.accepts("the page " + page, () -> campaign.client().get("/c/" + campaign.id() + page));
        }
        String rulebook = campaign.get("/rulebook.yaml").text();
        service.accepts(
                "its rulebook",
                () -> campaign.client()
                        .post(
                                "/api/v1/campaigns",
                                Reply.parse("{name: 'Again', system: '" + TestCampaign.GOBLINS + "'}")
                                        .<ObjectNode>deepCopy()
                                        .put("rulebookYaml", rulebook)
                                        .toString()));
        String export =
                service.accepts("its export", () -> campaign.get("/export")).text();
        service.accepts("its import", () -> campaign.client().post("/api/v1/campaigns/import?campaign=moved", export));
    }

    private Reply post(String path, String body) {
        return campaign.client().post(campaign.path() + path, body);
    }
}
