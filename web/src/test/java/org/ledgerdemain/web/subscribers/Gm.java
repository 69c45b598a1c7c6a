package org.ledgerdemain.web.subscribers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.UUID;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;

/** The GM of one campaign, at the API. Entry 2 adds Ilsa. */
record Gm(Client client, String campaign) {
    static Gm ofNewCampaign(Client client) {
        var gm = new Gm(client, "heard-" + UUID.randomUUID());
        client.startCampaign(gm.campaign, "goblins-and-greatswords");
        gm.play("{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 5, purse: 100}");
        return gm;
    }

    static ConditionFactory soon() {
        return await().pollInSameThread().pollInterval(Duration.ofMillis(20)).atMost(Duration.ofMinutes(1));
    }

    Gm at(Client other) {
        return new Gm(other, campaign);
    }

    String path(String route) {
        return Client.path(campaign) + route;
    }

    Reply play(String commands) {
        return client.play(campaign, commands);
    }

    Reply pay(int amount) {
        return play("{type: 'ReceiveMoney', caster: 'ilsa', amount: %d}".formatted(amount));
    }

    Reply get(String route) {
        return client.get(path(route)).expect(200);
    }

    Reply post(String route, String json) {
        return client.post(path(route), Reply.parse(json).toString());
    }

    /** Posts a URL, and any more fields, to the route that adds a webhook or a Discord channel. */
    Reply subscribe(String route, String url, String... more) {
        return post(
                route,
                Stream.concat(Stream.of("url: '" + url + "'"), Stream.of(more)).collect(joining(", ", "{", "}")));
    }

    Reply subscriber(String id) {
        return get("/subscribers/" + id);
    }

    /** Pause, resume or test. */
    Reply control(String id, String action) {
        return post("/subscribers/" + id + "/" + action, "{}").expect(200);
    }

    void awaitCaughtUp(String id) {
        soon().untilAsserted(() -> assertThat(subscriber(id).text()).contains("\"lag\":0,"));
    }

    void awaitStatus(String id, String status) {
        soon().untilAsserted(
                        () -> assertThat(subscriber(id).at("/status").asText()).isEqualTo(status));
    }

    void removeAll() {
        get("/subscribers")
                .each("id")
                .forEach(id -> client.delete(path("/subscribers/" + id)).expect(204));
    }
}
