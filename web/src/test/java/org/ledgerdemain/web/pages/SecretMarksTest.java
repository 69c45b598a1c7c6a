package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

/** A GM can tell what the players do not see. */
class SecretMarksTest {
    private final TestCampaign gm = TestCampaign.withIlsa();

    @Test
    void theReplayTheNewestEntryAndAnNpcsCardAreMarkedUntilTheyAreRevealed() {
        gm.play("""
                {type: 'OpenSession'}
                {type: 'AddCaster', caster: 'foe', name: 'Morgath', class: 'mage', level: 2, npc: true}
                {type: 'GoAdventuring', casters: ['ilsa', 'foe']}
                {type: 'SpendMoney', caster: 'ilsa', amount: 5, secret: true}""");

        assertThat(page("").select("#latest .secret, .card .secret").eachText())
                .containsExactly("hidden from players", "secret");
        assertThat(page("/sessions/1").select(".story .secret").eachText())
                .containsExactly("secret", "partly secret", "secret");
        assertThat(gm.get("/sessions/1/replay.md").text()).doesNotContain("Morgath");
        assertThat(gm.get("/sessions/1/replay.md?secrets=true").text()).contains("secret: Morgath");
        assertThat(gm.as("viewer").get("/sessions/1/replay.md?secrets=true").text())
                .doesNotContain("Morgath");

        gm.play("""
                {type: 'RevealCaster', caster: 'foe'}
                {type: 'RevealEntry', entry: 7}""");
        assertThat(page("").select(".secret")).isEmpty();
        assertThat(page("/sessions/1").select(".secret")).isEmpty();
    }

    private Document page(String path) {
        return Jsoup.parse(gm.client().get("/c/" + gm.id() + path).expect(200).text());
    }
}
