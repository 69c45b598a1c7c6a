package org.ledgerdemain.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.net.URLEncoder;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class InventedSpellTest {
    private static final String FORM = "name=Ash+Veil&order=1&lists=magic-user";

    private final TestCampaign gm = TestCampaign.of(TestCampaign.SCROLLS);

    @Test
    void aSpellFromThePlannerIsItsInventorsAndIsRecordedWithItsResearch() {
        gm.play("{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'magic-user', level: 3, purse: 2000}");
        Element begin = Jsoup.parse(gm.client()
                        .get("/c/" + gm.id() + "/planner?caster=ilsa&invention.name=Ash+Veil&invention.order=1")
                        .text())
                .selectFirst("#form-begin");
        assertThat(gm.newest()).isEqualTo(2);

        gm.client()
                .post(
                        begin.attr("action"),
                        begin.select("input").stream()
                                .map(it -> it.attr("name") + "=" + URLEncoder.encode(it.val(), UTF_8))
                                .collect(joining("&")))
                .expect(303);
        gm.play("{type: 'AddCaster', caster: 'foe', class: 'magic-user', level: 1, npc: true}");

        assertThat(gm.get("/downtime").each("title")).containsExactly("research on Ash Veil");
        assertThat(gm.get("/spells?limit=1000").at("/items").valueStream().filter(it -> it.has("inventor")))
                .extracting(
                        it -> it.get("id").asText(),
                        it -> it.get("inventor").asText(),
                        it -> it.get("common").asBoolean())
                .containsExactly(tuple("ash-veil-ilsa", "ilsa", false));
        assertThat(gm.get("/casters/foe/spells").each("id")).contains("sleep").doesNotContain("ash-veil-ilsa");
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
