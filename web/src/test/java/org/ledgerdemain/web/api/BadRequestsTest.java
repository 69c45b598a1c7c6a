package org.ledgerdemain.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Requests that are wrong below the level of a command: in the body's bytes, the address or the method. */
class BadRequestsTest {
    private static final String SPEND = "{\"type\": \"SpendMoney\", \"caster\": \"ilsa\", \"amount\": 1}";
    private static final TestCampaign CAMPAIGN = TestCampaign.withIlsa();
    private static final Client CLIENT = CAMPAIGN.client();
    private static final String COMMANDS = CAMPAIGN.path() + "/commands";

    @AfterEach
    void nothingWasRecorded() {
        assertThat(CAMPAIGN.newest()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "{",
                "null",
                "42",
                "\"Undo\"",
                "[]",
                "[" + SPEND + "]",
                SPEND + SPEND,
                "{type: 'Undo'}",
                "type=Undo",
                "{\"type\": \"Undo\", \"type\": \"BeginDay\"}"
            })
    void aBodyMustBeOneJsonObject(String body) {
        for (String path : List.of(
                COMMANDS, CAMPAIGN.path() + "/research-quotes", CAMPAIGN.path() + "/keys", "/api/v1/campaigns")) {
            if (!path.equals(COMMANDS) || !body.equals("[" + SPEND + "]")) {
                assertThat(CLIENT.post(path, body).problem(400, "malformed-json"))
                        .doesNotContain("java", "jackson");
            }
        }
    }

    @Test
    void malformedJsonIsLocated() {
        assertThat(CLIENT.post(COMMANDS, "{\n\"type\": Undo}").problem(400, "malformed-json"))
                .contains("line 2");
    }

    @Test
    void bytesThatAreNotUtf8AreRefused() {
        byte[] latin = "{\"type\": \"RenameCaster\", \"caster\": \"ilsa\", \"name\": \"Ilsé\"}"
                .getBytes(StandardCharsets.ISO_8859_1);

        CLIENT.send("POST", COMMANDS, BodyPublishers.ofByteArray(latin)).problem(400, "malformed-json");
    }

    @Test
    void absurdNestingAndNumbersAreRefused() {
        CLIENT.post(COMMANDS, "{\"note\": " + "[".repeat(100_000)).problem(400, "malformed-json");
        CLIENT.post(COMMANDS, SPEND.replace("1", "9".repeat(5_000))).problem(400, "malformed-json");
        assertThat(CLIENT.with("Idempotency-Key", "k")
                        .post(COMMANDS, SPEND.replace("1", "1e999"))
                        .problem(400, "invalid-field"))
                .contains("amount");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "application/json; charset=utf-8",
                "text/plain",
                "application/x-www-form-urlencoded",
                "multipart/form-data; boundary=x",
                "multipart/form-data",
                "application/json; charset=no-such",
                "nonsense",
                ";"
            })
    void theBodyIsReadAsJsonWhateverItsContentType(String contentType) {
        Client client = CLIENT.with("Content-Type", contentType);

        client.post(COMMANDS + "?dryRun=true", SPEND).expect(200);
        client.post(COMMANDS, "{").problem(400, "malformed-json");
    }

    @Test
    void aChunkedBodyIsReadWhole() {
        CLIENT.send("POST", COMMANDS + "?dryRun=true", chunked(" ".repeat(100_000) + SPEND))
                .expect(200);
    }

    @Test
    void aBodyMayFillItsLimitButNotPassIt() {
        String full = SPEND + " ".repeat(Limits.BODY_BYTES - SPEND.length());

        CLIENT.post(COMMANDS + "?dryRun=true", full).expect(200);
        assertThat(CLIENT.post(COMMANDS, full + " ").problem(413, "too-large")).contains("2,097,152 bytes");
        CLIENT.send("POST", COMMANDS, chunked(full + " ")).problem(413, "too-large");
    }

    @Test
    void aBodyThatIsAnnouncedAsHugeIsNotWaitedFor() throws IOException {
        assertThat(statusOfRaw("POST " + COMMANDS, "Content-Length: 900000000")).isEqualTo(413);
        assertThat(statusOfRaw("POST /api/v1/campaigns/import", "Content-Length: 900000000000"))
                .isEqualTo(413);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?dryRun=maybe",
                "?dryRun",
                "?dryRun=",
                "?dryrun=true",
                "?dry_run=true",
                "?dryRun=false&dryRun=true"
            })
    void aMistypedDryRunIsNotTakenForTheRealThing(String query) {
        assertThat(CLIENT.post(COMMANDS + query, SPEND).problem(400, "invalid-field"))
                .contains("dryRun");
    }

    @Test
    void aDryRunOnARouteThatHasNoneChangesNothing() {
        TestCampaign campaign = TestCampaign.withIlsa();
        Client owner = TestService.shared().owner();

        assertThat(List.of(
                        owner.delete(campaign.path() + "?dryRun=true"),
                        owner.post(campaign.path() + "/keys?dryRun=true", "{\"name\": \"Ann\", \"role\": \"gm\"}"),
                        owner.post(campaign.path() + "/imports/roster?dryrun=true", "name,class,level\nBram,mage,1")))
                .allSatisfy(
                        reply -> assertThat(reply.problem(400, "invalid-field")).contains("dryRun"));
        assertThat(campaign.get("/casters").each("id")).containsExactly("ilsa");
        assertThat(campaign.get("/keys").each("name")).doesNotContain("Ann");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/casters/%zz", "/casters/%", "/entries?q=%zz", "/entries?q=100%", "/entries?%=1"})
    void badPercentEncodingIsABadRequest(String path) throws IOException {
        assertThat(statusOfRaw("GET " + CAMPAIGN.path() + path, "Accept: */*")).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource({"Forwarded, host=ledger:eighty", "Forwarded, host=ledger:"})
    void aProxysHeaderThatCannotBeReadIsRefused(String header, String value) {
        assertThat(CAMPAIGN.with(header, value).get("/entries").problem(400, "invalid-field"))
                .contains("Forwarded");
    }

    @Test
    void aFormThatIsNotUtf8IsRefused() {
        CLIENT.post("/c/" + CAMPAIGN.id() + "/do/BeginDay", "note=%E6%9C").expect(400);
    }

    @Test
    void aWrongMethodIsToldTheRightOnes() {
        Reply reply = CLIENT.delete(COMMANDS);

        reply.problem(405, "bad-request");
        assertThat(reply.header("Allow")).contains("POST");
    }

    @ParameterizedTest
    @CsvSource({"/casters/ilsa, 200", "/export, 200", "/rulebook.yaml, 200", "/casters/nemo, 404"})
    void headAnswersAsGetDoesWithNoBody(String path, int status) {
        assertThat(CLIENT.send("HEAD", CAMPAIGN.path() + path, BodyPublishers.noBody())
                        .expect(status)
                        .text())
                .isEmpty();
        TestService.shared()
                .stranger()
                .send("HEAD", CAMPAIGN.path() + path, BodyPublishers.noBody())
                .expect(401);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/casters", "/export", "/rulebook.yaml"})
    void aClientThatAsksForJsonEverywhereIsServed(String path) {
        Reply reply = CAMPAIGN.with("Accept", "application/json").get(path).expect(200);

        assertThat(reply.header("Content-Type")).isEqualTo(CAMPAIGN.get(path).header("Content-Type"));
        assertThat(reply.text()).isEqualTo(CAMPAIGN.get(path).text());
    }

    private static BodyPublisher chunked(String body) {
        return BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.getBytes(UTF_8)));
    }

    /** For a request that Java's own client would not send. */
    private static int statusOfRaw(String request, String header) throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(CLIENT.base()).getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream()
                    .write("%s HTTP/1.1\r\nHost: ledger\r\nAuthorization: Bearer %s\r\n%s\r\n\r\n"
                            .formatted(request, TestService.OWNER_KEY, header)
                            .getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8)
                    .substring("HTTP/1.1 ".length()));
        }
    }
}
