package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.TestService;

class ProposalNoticesTest {
    private final Gm gm = Gm.ofNewCampaign(TestService.shared().owner());
    private final Gm player = gm.at(gm.client().withKey(gm.client().issueKey(gm.campaign(), "player", "ilsa")));

    @AfterEach
    void stopTelling() {
        gm.removeAll();
    }

    @Test
    void aWebhookIsToldOfEachProposalUntilItTakesItAndOfNoEntry() throws IOException {
        try (var receiver = new Receiver()) {
            receiver.script.add(Receiver.Response.of(500));
            gm.subscribe("/webhooks", receiver.url("/hook"), "proposals: true").expect(201);

            gm.pay(5);
            String first = propose("amount: 40");
            String second = propose("amount: 50, secret: true");

            Gm.soon()
                    .untilAsserted(
                            () -> assertThat(receiver.each("/data/proposal")).containsExactly(first, first, second));
            assertThat(receiver.each("/type")).containsOnly("org.ledgerdemain.ProposalWaiting");
            assertThat(receiver.each("/data/summary")).endsWith("Ilsa receives 40 sp.", "It is a secret.");
            String link = receiver.each("/data/link").get(0);
            assertThat(link).isEqualTo(gm.client().base() + "/c/" + gm.campaign() + "#proposal-" + first);
            assertThat(gm.client().get(link).text()).contains("id=\"proposal-" + first + "\"");
        }
    }

    @Test
    void aDiscordChannelIsToldOfThoseThatAlreadyWait() throws IOException {
        try (var receiver = new Receiver()) {
            gm.post("/proposals/" + propose("amount: 30") + "/decline", "{}").expect(200);
            String waiting = propose("amount: 40");

            gm.subscribe("/discord", receiver.url("/api/webhooks/1/token"), "proposals: true")
                    .expect(201);

            Gm.soon().until(() -> !receiver.requests.isEmpty());
            assertThat(receiver.each("/content").get(0))
                    .contains("A proposal waits", "Ilsa receives 40 sp")
                    .endsWith("#proposal-" + waiting + ">");
        }
    }

    private String propose(String fields) {
        return player.post("/proposals", "{commands: [{type: 'ReceiveMoney', caster: 'ilsa', " + fields + "}]}")
                .expect(201)
                .at("/id")
                .asText();
    }
}
