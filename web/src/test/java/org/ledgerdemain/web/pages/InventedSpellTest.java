package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class InventedSpellTest {
    private static final String FORM = "name=Ash+Veil&order=1&lists=magic-user";

    private final TestCampaign gm = TestCampaign.of(TestCampaign.SCROLLS);

    @Test
    void aSpellFromThePlannerIsItsInventorsAndIsChosenOnTheWayBack() {
        gm.play("{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'magic-user', level: 3}");
        String link = Jsoup.parse(gm.client()
                        .get("/c/" + gm.id() + "/planner?caster=ilsa")
                        .text())
                .selectFirst("a:contains(Invent a new spell)")
                .attr("href");

        Reply made = define(FORM + "&" + link.substring(link.indexOf('?') + 1)).expect(303);
        gm.play("{type: 'AddCaster', caster: 'foe', class: 'magic-user', level: 1, npc: true}");

        assertThat(made.header("Location")).endsWith("/planner?caster=ilsa&spell=ash-veil");
        assertThat(gm.get("/spells?limit=1000").at("/items").valueStream().filter(it -> it.has("inventor")))
                .extracting(
                        it -> it.get("id").asText(),
                        it -> it.get("inventor").asText(),
                        it -> it.get("common").asBoolean())
                .containsExactly(tuple("ash-veil", "ilsa", false));
        assertThat(gm.get("/casters/foe/spells").each("id")).contains("sleep").doesNotContain("ash-veil");
    }

    @Test
    void aSecondSpellOfOneNameIsWarnedOfButARetryIsNot() {
        define(FORM + "&once=a").expect(303);
        define(FORM + "&once=a").expect(303);
        String again = "name=ashVEIL&order=2&lists=magic-user&once=b";

        assertThat(define(again).expect(200).text()).contains("The rulebook already has Ash Veil", "Record it anyway");
        assertThat(gm.newest()).isEqualTo(2);
        define(again + "&warned=true").expect(303);
        define("name=Ash+Veil&order=1&lists=cleric&once=c").expect(303);
        assertThat(gm.newest()).isEqualTo(4);
    }

    private Reply define(String body) {
        return gm.client().post("/c/" + gm.id() + "/do/DefineSpell", body);
    }
}
