package org.ledgerdemain.web.subscribers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.web.subscribers.Gm.soon;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.cloudevents.CloudEvent;
import io.cloudevents.jackson.JsonFormat;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.Receiver.Request;
import org.ledgerdemain.web.support.Receiver.Response;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

class WebhookTest {
    private final Gm gm = Gm.ofNewCampaign(TestService.shared().owner());
    private Receiver receiver;

    @BeforeEach
    void listen() throws IOException {
        receiver = new Receiver();
    }

    @AfterEach
    void stop() throws IOException {
        gm.removeAll();
        receiver.close();
    }

    @Test
    void eachEventIsACloudEventThatTheStandardLibraryVerifies() throws Exception {
        Reply added =
                gm.subscribe("/webhooks", receiver.url("/hook?token=t0k3n")).expect(201);
        Reply entry = gm.play("{type: 'AddCaster', caster: 'zoe', name: 'Zoë 🔥', class: 'mage', level: 1, purse: 5}");
        gm.awaitCaughtUp(added.at("/id").asText());

        var library = new Webhook(added.at("/secret").asText());
        assertThat(added.at("/secret").asText()).startsWith("whsec_");
        assertThat(receiver.requests).hasSameSizeAs(entry.at("/events")).hasSizeGreaterThan(1);
        for (int i = 0; i < receiver.requests.size(); i++) {
            Request request = receiver.requests.get(i);
            library.verify(request.body(), request.headers());
            assertThatThrownBy(() -> library.verify(request.body() + " ", request.headers()))
                    .isInstanceOf(WebhookVerificationException.class);
            CloudEvent event = new JsonFormat().deserialize(request.body().getBytes(UTF_8));
            assertThat(request.uri()).hasToString("/hook?token=t0k3n");
            // The JavaScript SDK takes the charset only in lower case.
            assertThat(request.header("Content-Type")).isEqualTo(JsonFormat.CONTENT_TYPE + "; charset=utf-8");
            assertThat(event.getId())
                    .isEqualTo(entry.at("/hash").asText() + "-" + (i + 1))
                    .isEqualTo(request.header("webhook-id"));
            assertThat(event.getType())
                    .isEqualTo("org.ledgerdemain."
                            + entry.at("/events/" + i + "/type").asText());
            assertThat(event.getExtension("sequence")).isEqualTo("000000030000000" + (i + 1));
            assertThat(request.json().at("/data/event")).isEqualTo(entry.at("/events/" + i));
            assertThat(request.json().at("/data/summary")).isEqualTo(entry.at("/summary"));
        }
        assertThat(gm.get("/subscribers").text() + gm.get("/export").text()).doesNotContain("whsec_", "t0k3n");
    }

    @Test
    void byDefaultItHasAPlayersViewFromNowAndItCanAskForOtherwise() {
        String usual = add("/usual");
        String chosen =
                add("/chosen", "role: 'gm', from: 'start', types: ['MoneyReceived', 'org.ledgerdemain.PurseOpened']");
        gm.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 777, secret: true}");
        gm.play("{type: 'SpendMoney', caster: 'ilsa', amount: 1}");
        List.of(usual, chosen).forEach(gm::awaitCaughtUp);

        assertThat(typesAt("/usual")).containsExactly("MoneySpent");
        assertThat(typesAt("/chosen")).containsExactly("PurseOpened", "MoneyReceived");
    }

    @Test
    void aCorrectionArrivesAsOneEventWithWhatItRetractsAndAsserts() {
        String id = add("/", "types: ['SpellLearned']");
        gm.pay(3);
        gm.play(
                "{type: 'CorrectEntry', entry: 3, reason: 'A spell', replacement: {type: 'GrantSpell', caster: 'ilsa', spell: 'fire-burst'}}");
        gm.awaitCaughtUp(id);

        assertThat(receiver.each("/type")).containsExactly("org.ledgerdemain.HistoryCorrected");
        assertThat(receiver.each("/data/event/amendments/0/retracted/0/type")).containsExactly("MoneyReceived");
        assertThat(receiver.each("/data/event/amendments/0/asserted/0/events/0/type"))
                .containsExactly("SpellLearned");
    }

    @Test
    void onlyA2xxIsSuccessNoRedirectIsFollowedAndARetryRepeatsOnlyTheEventThatFailed() {
        receiver.script.addAll(List.of(
                Response.of(200),
                Response.of(500),
                Response.of(404),
                new Response(307, Map.of("Location", receiver.url("/elsewhere")), "")));
        String id = add("/hook");
        gm.play("{type: 'AddCaster', caster: 'bram', name: 'Bram', class: 'mage', level: 1, purse: 5}");
        gm.awaitCaughtUp(id);

        assertThat(receiver.each("/id").stream().map(it -> it.substring(it.indexOf('-') + 1)))
                .startsWith("1", "2", "2", "2", "2", "3");
        assertThat(receiver.requests.get(4).body())
                .isEqualTo(receiver.requests.get(1).body());
        assertThat(typesAt("/elsewhere")).isEmpty();
        assertThat(gm.subscriber(id).at("/lastError/detail").asText()).contains("Entry 3", "307");
    }

    @Test
    void retryAfterIsHonouredEvenWhenPlayGoesOn() {
        receiver.script.add(new Response(503, Map.of("Retry-After", "1"), ""));
        String id = add("/");
        gm.pay(3);
        gm.pay(4);
        gm.awaitCaughtUp(id);

        assertThat(receiver.each("/data/entry")).containsExactly("3", "3", "4");
        assertThat(receiver.requests.get(1).at())
                .isAfterOrEqualTo(receiver.requests.get(0).at().plusSeconds(1));
    }

    @Test
    void a410SwitchesItOffUntilTheGmResumesIt() {
        receiver.script.add(Response.of(410));
        String id = add("/");
        gm.pay(3);
        gm.awaitStatus(id, "off");
        gm.pay(4);
        assertThat(gm.subscriber(id).at("/lag").asInt()).isEqualTo(2);
        assertThat(receiver.requests).hasSize(1);

        gm.control(id, "resume");
        gm.awaitCaughtUp(id);
        assertThat(receiver.each("/data/entry")).containsExactly("3", "3", "4");
    }

    @Test
    void theGmTestsPausesAndReplays() {
        String id = add("/");
        receiver.script.add(Response.of(500));
        assertThat(gm.control(id, "test").json())
                .isEqualTo(Reply.parse("{delivered: false, detail: 'The receiver answered 500.'}"));
        assertThat(gm.control(id, "test").at("/delivered").asBoolean()).isTrue();
        assertThat(receiver.each("/type")).containsExactly("org.ledgerdemain.Test", "org.ledgerdemain.Test");
        receiver.requests.clear();

        gm.pay(3);
        gm.awaitCaughtUp(id);
        assertThat(gm.control(id, "pause").at("/status").asText()).isEqualTo("paused");
        assertThat(gm.post("/subscribers/" + id + "/replay", "{entry: 3}")
                        .expect(200)
                        .at("/lag")
                        .asInt())
                .isOne();
        gm.control(id, "resume");
        soon().until(() -> receiver.requests.size() == 2);
        assertThat(receiver.requests.get(1).body())
                .isEqualTo(receiver.requests.get(0).body());
    }

    @Test
    void badRequestsAreRefusedAndOnlyAGmMaySend() {
        assertThat(gm.post("/webhooks", "{url: 'nowhere'}").problem(400, "invalid-field"))
                .startsWith("url");
        assertThat(gm.subscribe("/webhooks", receiver.url("/"), "types: ['SpellLernt']")
                        .problem(400, "invalid-field"))
                .contains("SpellLernt", "SpellLearned");
        gm.subscribe("/webhooks", receiver.url("/" + "a".repeat(Limits.URL_LENGTH)))
                .problem(400, "invalid-field");
        gm.subscribe("/webhooks", receiver.url("/" + "é".repeat(Limits.URL_LENGTH / 2)))
                .problem(400, "invalid-field");
        gm.post("/subscribers/nobody/pause", "{}").problem(404, "not-found");
        Gm player = gm.at(gm.client().withKey(gm.client().issueKey(gm.campaign(), "player", "ilsa")));
        player.subscribe("/webhooks", receiver.url("/")).problem(403, "not-allowed");

        String foreign = add("/");
        Gm.ofNewCampaign(gm.client())
                .post("/subscribers/" + foreign + "/pause", "{}")
                .problem(404, "not-found");
        IntStream.range(1, Limits.SUBSCRIBERS).forEach(n -> add("/"));
        gm.subscribe("/webhooks", receiver.url("/")).problem(422, "limit-reached");
    }

    private String add(String path, String... more) {
        return gm.subscribe("/webhooks", receiver.url(path), more)
                .expect(201)
                .at("/id")
                .asText();
    }

    private List<String> typesAt(String path) {
        return receiver.requests.stream()
                .filter(request -> request.uri().getPath().equals(path))
                .map(request -> request.json().at("/data/event/type").asText())
                .toList();
    }
}
