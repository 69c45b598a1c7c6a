package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** The figures are those of the check tables in the rules. */
class PlannerTest {
    private static final String FIRE_BURST = "{caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}";

    private final TestCampaign campaign = TestCampaign.withIlsa();

    @Test
    void thereIsAQuoteForEachPaceAndNothingIsRecorded() {
        Reply quotes =
                campaign.as("viewer").post("/research-quotes", FIRE_BURST).expect(200);

        assertThat(quotes.each("pace")).containsExactly("1/4", "1/3", "1/2", "1", "2", "3", "4");
        assertThat(quotes.each("cost")).containsExactly("500", "667", "1000", "2000", "4000", "6000", "8000");
        assertThat(quotes.each("hours")).containsExactly("1056", "792", "528", "264", "132", "88", "66");
        assertThat(quotes.each("affordable"))
                .containsExactly("true", "true", "true", "true", "false", "false", "false");
        assertThat(((ObjectNode) quotes.at("/items/3")).retain("fees", "modifier", "odds"))
                .isEqualTo(Reply.parse("{fees: 0, modifier: -3, odds: {success: 40, failure: 45, barred: 15}}"));
        assertThat(campaign.post("/research-quotes", FIRE_BURST.replace("{", "{type: 'BeginResearch', research: 'r', "))
                        .json())
                .isEqualTo(quotes.json());
        assertThat(campaign.newest()).isEqualTo(3);
    }

    @Test
    void thePlanPricesEachAssistant() {
        campaign.play("{type: 'AddCaster', caster: 'sage', class: 'mage', level: 7, npc: true}");

        assertThat(campaign.post("/research-plan", FIRE_BURST).at("/assistants"))
                .extracting(it -> it.get("mode").asText() + " +" + it.get("bonus") + " " + it.get("fee"))
                .containsExactlyInAnyOrder("full-time +3 7700", "consulting +1 770");
    }

    @Test
    void underStudyScrollsThereIsAQuoteForEachInvestment() {
        TestCampaign scrolls = TestCampaign.of(TestCampaign.SCROLLS);
        scrolls.play("""
                {type: 'AddCaster', caster: 'maro', name: 'Maro', class: 'magic-user', level: 4}
                {type: 'DefineSpell', spell: 'lamp', name: 'Lamp', order: 2, lists: ['magic-user'], common: false}
                """);
        Reply quotes = scrolls.post("/research-quotes", "{caster: 'maro', spell: 'lamp'}")
                .expect(200);

        assertThat(quotes.each("investment")).containsExactly("4000", "8000", "12000", "16000", "20000");
        assertThat(quotes.at("/items/2/odds/success").asInt()).isEqualTo(60);
    }

    @Test
    void whatCannotBeQuotedIsRefused() {
        assertThat(campaign.post("/research-quotes", "{type: 'BeginDay'}").problem(400, "invalid-field"))
                .contains("type");
        assertThat(campaign.post("/research-quotes", "{caster: 'ilsa'}").problem(400, "invalid-field"))
                .contains("spell");
        campaign.post("/research-quotes", "{caster: 'nemo', spell: 'fire-burst'}")
                .problem(422, "unknown-id");
        assertThat(campaign.post("/research-quotes", "{caster: 'ilsa', spell: 'shape-flame'}")
                        .expect(422)
                        .at("/rule")
                        .asText())
                .isEqualTo("G6");
    }
}
