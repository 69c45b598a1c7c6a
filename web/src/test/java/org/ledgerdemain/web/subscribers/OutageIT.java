package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;

@Tag("slow")
class OutageIT {
    @Test
    void aReceiverThatIsDownWhileTheServiceIsKilledGetsEveryEventInOrder(@TempDir Path data) throws Exception {
        try (var receiver = new Receiver();
                var jar = RunningJar.serve(data, "--allow-private-webhooks")) {
            Gm gm = Gm.ofNewCampaign(jar.owner());
            Reply added = gm.subscribe("/webhooks", receiver.url("/hook?token=t0k3n"), "role: 'gm', from: 'start'")
                    .expect(201);
            String id = added.at("/id").asText();
            gm.awaitCaughtUp(id);

            receiver.stop();
            gm.play("""
                {type: 'OpenSession'}
                {type: 'AddCaster', caster: 'bram', name: 'Bram', class: 'mage', level: 1, purse: 5}
                {type: 'ReceiveMoney', caster: 'bram', amount: 10}
                {type: 'CorrectEntry', entry: 5, reason: 'Misheard', replacement: {type: 'ReceiveMoney', caster: 'bram', amount: 100}}
                {type: 'AdvanceClock', days: 2}""");
            gm.awaitStatus(id, "retrying");
            assertThat(jar.kill().err())
                    .contains("is retried. Entry 3")
                    .doesNotContain("t0k3n", added.at("/secret").asText());
            jar.restart();
            gm = gm.at(jar.owner());
            gm.play("{type: 'CloseSession'}");
            receiver.start();
            gm.awaitCaughtUp(id);

            List<JsonNode> recorded = gm.get("/entries?history=recorded")
                    .at("/items")
                    .valueStream()
                    .flatMap(entry -> entry.get("events").valueStream())
                    .toList();
            assertThat(receiver.requests.stream().map(request -> request.json().at("/data/event")))
                    .containsExactlyElementsOf(recorded);
            assertThat(receiver.each("/sequence")).isSorted().doesNotHaveDuplicates();
            for (Receiver.Request request : receiver.requests) {
                new Webhook(added.at("/secret").asText()).verify(request.body(), request.headers());
            }
        }
    }
}
