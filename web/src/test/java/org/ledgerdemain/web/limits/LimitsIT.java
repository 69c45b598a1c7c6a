package org.ledgerdemain.web.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** Each limit is tried at its figure and one past it. {@link LargestIT} and {@link DensestIT} have the trials that take long. */
@Tag("slow")
class LimitsIT {
    private static SmallHeap service;

    private final TestCampaign campaign = service.campaign();

    @BeforeAll
    static void start(@TempDir Path data) {
        service = SmallHeap.serving(data);
    }

    @AfterAll
    static void stop() {
        service.jar().close();
    }

    @Test
    void theSizeOfABody() {
        String command = "{\"type\": \"BeginDay\"}";
        tries(
                "body",
                Limits.BODY_BYTES,
                413,
                size -> post("/commands", command + " ".repeat((int) size - command.length())));
    }

    /** No command is that deep, so at the limit the JSON is read and its field is refused. */
    @Test
    void theDepthOfJson() {
        IntFunction<Reply> nested = depth -> post(
                "/commands",
                "{\"type\": \"BeginDay\", \"note\": " + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}");
        assertThat(nested.apply(Limits.JSON_DEPTH).problem(400, "invalid-field"))
                .contains("note");
        service.refuses("depth", 400, Limits.JSON_DEPTH, () -> nested.apply(Limits.JSON_DEPTH + 1));
    }

    @Test
    void theLengthOfText() {
        tries(
                "note",
                Limits.TEXT_LENGTH,
                400,
                length -> campaign.command("{type: 'BeginDay', note: '" + "🎲".repeat((int) length) + "'}"));
        tries(
                "name",
                Limits.NAME_LENGTH,
                400,
                length -> campaign.command("{type: 'AddContact', name: '" + "🎲".repeat((int) length) + "'}"));
    }

    @Test
    void anAmount() {
        tries(
                "amount",
                Limits.AMOUNT,
                400,
                amount -> campaign.command("{type: 'ReceiveMoney', caster: 'ilsa', amount: " + amount + "}"));
    }

    @Test
    void aStepOfTheClockWithDebtsThatBearInterestDaily() {
        campaign.play("{type: 'AddContact', contact: 'guild', name: 'The Guild'}");
        campaign.play(Sheets.lines(
                10,
                debt -> "{type: 'Borrow', debtor: 'ilsa', creditor: 'guild', amount: " + Limits.AMOUNT
                        + ", interest: {percent: 100, everyDays: 1}}"));
        tries(
                "clock step",
                Limits.CLOCK_STEP_DAYS,
                400,
                days -> campaign.command("{type: 'AdvanceClock', days: " + days + "}"));
        assertThat(service.accepts("debts", () -> campaign.get("/debts")).each("outstanding"))
                .containsOnly(String.valueOf(Limits.AMOUNT * (Limits.CLOCK_STEP_DAYS + 1)));
    }

    @Test
    void castersAndTheSizeOfAPage() {
        service.accepts("casters", () -> post("/imports/roster", Sheets.roster(Limits.PARTIES - 1)));
        service.refuses(
                "casters",
                422,
                Limits.PARTIES,
                () -> campaign.command("{type: 'AddCaster', name: 'Odo', class: 'mage', level: 1}"));
        assertThat(tries("page", Limits.PAGE_SIZE, 400, size -> campaign.get("/casters?limit=" + size))
                        .each("id"))
                .hasSize(Limits.PARTIES);
    }

    @Test
    void spells() {
        int builtIn = campaign.get("/spells?limit=1000").each("id").size();
        service.refuses(
                "spells of a file",
                422,
                Limits.SPELLS,
                () -> post("/imports/spells", Sheets.spells(Limits.SPELLS - builtIn + 1)));
        service.accepts("spells", () -> post("/imports/spells", Sheets.spells(Limits.SPELLS - builtIn)));
        service.refuses(
                "spells",
                400,
                Limits.SPELLS,
                () -> campaign.command("{type: 'DefineSpell', name: 'One More', order: 1, lists: ['mind']}"));
    }

    @Test
    void theRowsOfAFile() {
        tries(
                "rows",
                Limits.IMPORT_ROWS,
                400,
                rows -> post("/imports/spells", "Name,Level,List\n" + "Moth Lantern,1,Mind\n".repeat((int) rows)));
    }

    @Test
    void oneEntryOfAnExport() {
        var export = new PaddedExport(campaign);
        service.accepts("export line", () -> export.sendWith(Limits.EXPORT_LINE_LENGTH - PaddedExport.MARGIN));
        service.refuses(
                "export line",
                413,
                Limits.EXPORT_LINE_LENGTH,
                () -> export.sendWith(Limits.EXPORT_LINE_LENGTH + PaddedExport.MARGIN));
    }

    @Test
    void theValuesOfAnEntry() {
        String header = campaign.get("/export").text().lines().findFirst().orElseThrow();
        IntFunction<Reply> send = values -> campaign.client()
                .post(
                        "/api/v1/campaigns/import?campaign=dense",
                        header + "\n{\"events\": [{}" + ",{}".repeat(values - 2) + "]}");
        assertThat(send.apply(Limits.EXPORT_LINE_VALUES).problem(400, "bad-export"))
                .contains("Entry 1 is missing");
        service.refuses(
                "export values", 413, Limits.EXPORT_LINE_VALUES, () -> send.apply(Limits.EXPORT_LINE_VALUES + 1));
    }

    @Test
    void anImportThatIsAnnouncedAsTooLarge() throws IOException {
        try (var held = new Held()) {
            long begun = System.nanoTime();
            String reply = held.announce(campaign.client(), "/api/v1/campaigns/import", Limits.IMPORT_BYTES + 1);
            SmallHeap.print("refused", "import", begun);
            assertThat(reply).startsWith("HTTP/1.1 413").contains(Phrase.number(Limits.IMPORT_BYTES));
        }
    }

    @Test
    void theStreamsOfAKey() throws IOException {
        TestCampaign viewer = campaign.as("viewer");
        try (var held = new Held()) {
            for (int i = 0; i < Limits.STREAMS_OF_A_KEY; i++) {
                assertThat(held.stream(viewer.client(), viewer.path() + "/stream"))
                        .isEqualTo(200);
            }
            service.refuses("streams of a key", 429, Limits.STREAMS_OF_A_KEY, () -> viewer.get("/stream"));
        }
    }

    @Test
    void theRequestsOfAKey() throws IOException {
        TestCampaign gm = campaign.as("gm");
        try (var held = new Held()) {
            held.posts(gm.client(), gm.path() + "/commands", Limits.REQUESTS_OF_A_KEY + 1);
            await().atMost(Duration.ofMinutes(1)).until(() -> held.answered() > 0);
            service.refuses("requests of a key", 429, Limits.REQUESTS_OF_A_KEY, () -> gm.command("{type: 'BeginDay'}"));
            assertThat(held.finish()).containsOnlyOnce(429);
        }
    }

    private static Reply tries(String what, long limit, int status, LongFunction<Reply> request) {
        service.refuses(what, status, limit, () -> request.apply(limit + 1));
        return service.accepts(what, () -> request.apply(limit));
    }

    private Reply post(String path, String body) {
        return campaign.client().post(campaign.path() + path, body);
    }
}
