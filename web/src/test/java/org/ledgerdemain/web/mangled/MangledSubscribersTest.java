package org.ledgerdemain.web.mangled;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.projections.delivery.channels.AddressGuard;
import org.ledgerdemain.projections.delivery.channels.Endpoint;
import org.ledgerdemain.projections.delivery.discord.NewDiscord;
import org.ledgerdemain.projections.delivery.webhooks.NewWebhook;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** These are read with no service, which might send something to a mangled address. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MangledSubscribersTest {
    private static final Games GAMES = Games.installed();
    private static final Json JSON = new Json(GAMES);

    @Test
    void aWebhook() {
        tries(
                "{url: 'https://hooks.example:8443/a%20b?token=1', types: ['SpellLearned'], role: 'gm', from: 'now', name: 'Bot'}",
                body -> {
                    NewWebhook webhook = JSON.read(body, NewWebhook.class);
                    webhook.filter(GAMES.get(TestCampaign.GOBLINS));
                    assertReadsBack(Endpoint.parse(webhook.url()));
                });
    }

    @Test
    void aDiscordChannel() {
        tries(
                "{url: 'https://discord.com/api/v10/webhooks/12/a-token?thread_id=3', from: 'now', name: 'Story'}",
                body -> assertReadsBack(JSON.read(body, NewDiscord.class).endpoint(false)));
    }

    private static void assertReadsBack(Endpoint endpoint) {
        Endpoint stored = Endpoint.parse(endpoint.url().toString());
        assertThat(stored).isEqualTo(endpoint);
        assertThat(AddressGuard.isPlainlyPrivate(stored.host()))
                .isEqualTo(AddressGuard.isPlainlyPrivate(endpoint.host()));
    }

    private static void tries(String json, Consumer<byte[]> read) {
        JsonNode valid = Reply.parse(json);
        Trials.run(500, mangler -> {
            try {
                read.accept(mangler.json(valid));
                return true;
            } catch (RefusedException | InvalidField refused) {
                return false;
            }
        });
    }
}
