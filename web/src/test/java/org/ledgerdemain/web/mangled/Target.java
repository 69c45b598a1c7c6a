package org.ledgerdemain.web.mangled;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.web.demo.Demo;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** A copy of a demo campaign, which mangled input may change. */
record Target(TestCampaign campaign) {
    static final Ledger LEDGER = TestService.shared().service().ledger();
    private static final Map<String, CampaignId> DEMOS = Map.of(
            TestCampaign.GOBLINS, Demo.GOBLINS, TestCampaign.SCROLLS, Demo.SCROLLS, TestCampaign.VANCIAN, Demo.VANCIAN);
    private static final List<String> VIEWS = List.of(
            "/entries?limit=1000",
            "/casters",
            "/debts",
            "/downtime",
            "/scrolls",
            "/agenda",
            "/export.journal",
            "/report",
            "/rulebook.yaml");

    static Target of(String system) {
        TestCampaign copy = TestCampaign.existing(TestCampaign.unusedId());
        copy.client()
                .post(
                        "/api/v1/campaigns/import?campaign=" + copy.id(),
                        demo(system).get("/export").text())
                .expect(201);
        return new Target(copy);
    }

    static TestCampaign demo(String system) {
        return TestCampaign.existing(DEMOS.get(system).value());
    }

    Client client() {
        return campaign.client();
    }

    String api(String path) {
        return campaign.path() + path;
    }

    String page(String path) {
        return "/c/" + campaign.id() + path;
    }

    /** One that fits the campaign as it now stands. */
    JsonNode nextCommand(Mangler mangler) {
        var player = new RandomPlay(mangler.random().nextLong()).withMistakes(0);
        return LEDGER.json()
                .wire()
                .valueToTree(player.next(
                        LEDGER.streams().get(new CampaignId(campaign.id())).timeline()));
    }

    /** Whatever was taken must not break a view. */
    void assertReadable() {
        VIEWS.forEach(
                view -> assertThat(campaign.get(view).status()).as(api(view)).isEqualTo(200));
        assertThat(client().get(page("")).status()).as(page("")).isEqualTo(200);
    }

    /** Nor may it keep the campaign from being moved. */
    void assertSound() {
        assertReadable();
        client().post(
                        "/api/v1/campaigns/import?campaign=" + TestCampaign.unusedId(),
                        campaign.get("/export").text())
                .expect(201);
    }
}
