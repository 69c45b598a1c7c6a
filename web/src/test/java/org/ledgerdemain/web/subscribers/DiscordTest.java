package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.Receiver.Request;
import org.ledgerdemain.web.support.Receiver.Response;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

/** Against a stand-in that refuses what Discord's documentation of "Execute Webhook" says that it refuses. */
class DiscordTest {
    private static final String PATH = "/api/webhooks/123/s3cret-t0ken";

    private final Gm gm = Gm.ofNewCampaign(TestService.shared().owner());
    private Receiver discord;
    private String id;

    private static Response execute(Request request) {
        String content = request.json().path("content").asText();
        if (!request.uri().getPath().equals(PATH)) {
            return new Response(404, Map.of(), "{\"message\": \"Unknown Webhook\", \"code\": 10015}");
        }
        if (!request.header("User-Agent").matches("DiscordBot \\(.+, .+\\).*")
                || !request.header("Content-Type").startsWith("application/json")
                || content.isBlank()
                || content.length() > 2_000) {
            return new Response(400, Map.of(), "{\"message\": \"Invalid Form Body\", \"code\": 50035}");
        }
        return "wait=true".equals(request.uri().getQuery())
                ? new Response(200, Map.of(), request.body())
                : Response.of(204);
    }

    @BeforeEach
    void paste() throws IOException {
        discord = new Receiver(DiscordTest::execute);
        id = gm.subscribe("/discord", discord.url(PATH)).expect(201).at("/id").asText();
    }

    @AfterEach
    void stop() throws IOException {
        gm.removeAll();
        discord.close();
    }

    @Test
    void thePlayersStoryAppearsWithARecapAndTheSeal() {
        Reply closed = gm.play("""
            {type: 'OpenSession', title: 'The ford'}
            {type: 'ReceiveMoney', caster: 'ilsa', amount: 50, note: 'Toll money'}
            {type: 'AddCaster', caster: 'grell', name: 'Grell', class: 'mage', level: 3, npc: true}
            {type: 'AddContact', contact: 'spy', name: 'The Spy', secret: true}
            {type: 'CloseSession'}""");
        gm.awaitCaughtUp(id);

        List<String> story = discord.each("/content");
        assertThat(story).hasSize(3).noneMatch(message -> message.contains("Grell") || message.contains("Spy"));
        assertThat(story.get(1))
                .isEqualTo("**Day 1** · " + gm.get("/entries/4").at("/summary").asText() + " “Toll money”");
        assertThat(story.get(2))
                .contains(
                        "**Recap of game session 1** · The ford",
                        "• Ilsa — purse +50 sp",
                        "`" + closed.at("/hash").asText() + "`");
        assertThat(discord.requests)
                .allSatisfy(request -> assertThat(request.uri()).hasQuery("wait=true"));
    }

    @Test
    void whatUsersTypePingsNobodyStaysTextAndIsSplitToFit() {
        gm.play(
                "{type: 'RenameCaster', caster: 'ilsa', name: '@everyone **[x](https://example.org)** <@1>', note: '%s'}"
                        .formatted("*".repeat(2_000)));
        gm.awaitCaughtUp(id);

        assertThat(discord.each("/content").get(0))
                .contains("\\@everyone \\*\\*\\[x\\](https\\://example.org)\\*\\* \\<\\@1\\>");
        assertThat(String.join("", discord.each("/content"))
                        .chars()
                        .filter(c -> c == '*')
                        .count())
                .isEqualTo(2_008);
        assertThat(discord.requests)
                .hasSizeGreaterThan(2)
                .allSatisfy(request ->
                        assertThat(request.json().get("allowed_mentions")).isEqualTo(Reply.parse("{parse: []}")));
    }

    @Test
    void itWaitsOutRetryAfterAndASpentAllowance() {
        discord.script.add(new Response(
                429,
                Map.of(),
                "{\"message\": \"You are being rate limited.\", \"retry_after\": 0.75, \"global\": false}"));
        discord.script.add(
                new Response(200, Map.of("X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "0.6"), "{}"));
        gm.pay(3);
        gm.pay(4);
        gm.awaitCaughtUp(id);

        List<Request> sent = discord.requests;
        assertThat(sent).hasSize(3);
        assertThat(sent.get(1).body()).isEqualTo(sent.get(0).body());
        assertThat(sent.get(1).at()).isAfterOrEqualTo(sent.get(0).at().plusMillis(750));
        assertThat(sent.get(2).at()).isAfterOrEqualTo(sent.get(1).at().plusMillis(600));
    }

    @Test
    void itStopsOnA404AndNeverShowsTheUrl() {
        Reply added = gm.subscribe("/discord", discord.url("/api/webhooks/456/s3cret-gone"))
                .expect(201);
        gm.pay(3);
        gm.awaitStatus(added.at("/id").asText(), "off");
        gm.pay(4);
        gm.awaitCaughtUp(id);

        assertThat(discord.requests)
                .filteredOn(request -> request.uri().getPath().endsWith("gone"))
                .hasSize(1);
        assertThat(gm.control(id, "test").at("/delivered").asBoolean()).isTrue();
        assertThat(added.text() + gm.get("/subscribers").text())
                .contains("Discord answered 404")
                .doesNotContain("s3cret", "webhooks/");
    }

    @Test
    void itCannotBeGivenTheGmsView() {
        assertThat(gm.subscribe("/discord", discord.url(PATH), "role: 'gm'").problem(400, "invalid-field"))
                .startsWith("role");
    }
}
