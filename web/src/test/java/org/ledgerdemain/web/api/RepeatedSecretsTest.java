package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** A reply that holds a secret can be lost like any other. */
class RepeatedSecretsTest {
    private final TestCampaign owner = TestCampaign.withIlsa();
    private final TestCampaign again = owner.with("Idempotency-Key", "1");

    @Test
    void aRepeatedRequestGetsTheSameKeyAndAnotherSenderAnother() {
        String request = "{name: 'Vera', role: 'viewer'}";
        Reply first = again.post("/keys", request).expect(201);

        assertThat(again.post("/keys", request).expect(201).json()).isEqualTo(first.json());
        assertThat(owner.get("/keys").each("name")).containsExactly("Vera");
        again.post("/keys", "{name: 'Vera', role: 'gm'}").problem(422, "idempotency-key-reused");
        assertThat(owner.as("gm")
                        .with("Idempotency-Key", "1")
                        .post("/keys", request)
                        .expect(201)
                        .at("/key"))
                .isNotEqualTo(first.at("/key"));
    }

    @Test
    void aRepeatedRequestGetsTheSameWebhook() throws IOException {
        try (var receiver = new Receiver()) {
            String request = "{url: '" + receiver.url("/hook") + "'}";
            Reply first = again.post("/webhooks", request).expect(201);

            assertThat(again.post("/webhooks", request).expect(201).json()).isEqualTo(first.json());
            again.post("/webhooks", request.replace("/hook", "/other")).problem(422, "idempotency-key-reused");
            assertThat(owner.get("/subscribers").each("kind")).containsOnlyOnce("webhook");
        }
    }
}
