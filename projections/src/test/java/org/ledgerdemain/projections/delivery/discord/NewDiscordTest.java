package org.ledgerdemain.projections.delivery.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.projections.delivery.channels.Endpoint;

/** Only the reading of a URL: nothing here opens a connection. */
class NewDiscordTest {
    @Test
    void theUrlKeepsItsThreadAndAsksDiscordToWait() {
        Endpoint endpoint = new NewDiscord(
                        " https://discord.com/api/webhooks/1/to-ken_/?wait=false&thread_id=7 ", null, null, null)
                .endpoint(false);

        assertThat(endpoint.url()).hasToString("https://discord.com/api/webhooks/1/to-ken_?wait=true&thread_id=7");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://discord.com/api/webhooks/1/s3cret",
                "https://discord.com.example.org/api/webhooks/1/s3cret",
                "https://discord.com/channels/1/s3cret"
            })
    void anyOtherIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> new NewDiscord(url, null, null, null).endpoint(false))
                .isInstanceOf(InvalidField.class)
                .hasMessageNotContaining("s3cret");
    }
}
