package org.ledgerdemain.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class CancelledTapTest {
    private final TestCampaign gm = TestCampaign.withIlsa().with("Tap", Hashes.newSalt());

    @Test
    void aCancelIsNotAnsweredWhileTheTapMayYetBeRecorded() throws IOException {
        String form = "caster=ilsa&amount=5";
        URI base = URI.create(gm.client().base());
        var head = new StringBuilder(
                "POST /c/" + gm.id() + "/do/SpendMoney HTTP/1.1\r\nHost: here\r\nConnection: close\r\n");
        attempt()
                .with("Content-Length", String.valueOf(form.length()))
                .client()
                .headers()
                .forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
        try (var slow = new Socket(base.getHost(), base.getPort())) {
            slow.getOutputStream().write((head + "\r\n").getBytes(UTF_8));

            await().until(() -> cancel().status() == 429);

            slow.getOutputStream().write(form.getBytes(UTF_8));
            slow.getInputStream().readAllBytes();
        }

        assertThat(cancel().expect(200).text()).contains("It was already recorded, as entry 4.");
    }

    @Test
    void aTapThatNeverCameIsCancelled() {
        assertThat(cancel().status()).isEqualTo(204);
    }

    private Reply cancel() {
        return attempt().submit("/taps/cancel", "");
    }

    /** Each is the first of a device, so that none overtakes another. */
    private TestCampaign attempt() {
        return gm.with("Tap-Attempt", Hashes.newSalt() + ".1");
    }
}
