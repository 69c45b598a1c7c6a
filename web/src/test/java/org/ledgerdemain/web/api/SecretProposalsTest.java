package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

class SecretProposalsTest {
    private static final String GIFT = "{commands: [{type: 'ReceiveMoney', caster: 'ilsa', amount: %d, secret: %b}]}";

    private final TestCampaign gm = TestCampaign.withIlsa();
    private final TestCampaign player = gm.as("player", "ilsa");
    private final TestCampaign other = gm.as("player", "ilsa");

    @Test
    void itsEntryIsNoSecretToThePlayerWhoProposedIt() {
        gm.post(proposed(true) + "/approve", "{}").expect(200);

        assertThat(player.get("/entries").each("summary")).contains("Ilsa receives 500 sp.");
        assertThat(other.get("/entries").text()).doesNotContain("receives");
    }

    @Test
    void otherTermsStaySecret() {
        gm.post(proposed(true) + "/approve", GIFT.formatted(400, false)).expect(200);

        assertThat(player.get("/entries").each("summary")).contains("Ilsa receives 400 sp.");
        assertThat(other.get("/entries").text()).doesNotContain("receives");
    }

    @Test
    void theGmsOwnSecretIsKeptFromThePlayerWhoAskedOpenly() {
        gm.post(proposed(false) + "/approve", GIFT.formatted(400, true)).expect(200);

        assertThat(gm.get("/entries").text()).contains("receives");
        assertThat(player.get("/entries").text()).doesNotContain("receives");
    }

    private String proposed(boolean secret) {
        return "/proposals/"
                + player.post("/proposals", GIFT.formatted(500, secret))
                        .expect(201)
                        .at("/id")
                        .asText();
    }
}
