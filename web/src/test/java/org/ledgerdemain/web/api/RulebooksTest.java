package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class RulebooksTest {
    private final TestCampaign campaign = TestCampaign.withIlsa();
    private final String file = campaign.get("/rulebook.yaml").expect(200).text();
    private final String dearer = file.replace("research-price-per-order: 1000", "research-price-per-order: 1200");

    @Test
    void anEditedFileBecomesOneEntryThatWorksForward() {
        assertThat(load(campaign, "?dryRun=true", dearer)
                        .expect(200)
                        .at("/entry")
                        .asInt())
                .isEqualTo(4);
        Reply loaded = load(campaign, "", dearer).expect(201);

        assertThat(loaded.at("/command/changes"))
                .isEqualTo(Reply.parse("{numbers: {'research-price-per-order': 1200}}"));
        assertThat(campaign.get("/rulebook.yaml").text()).isEqualTo(dearer);
        assertThat(campaign.get("/rulebook?entry=3")
                        .at("/numbers/research-price-per-order")
                        .asInt())
                .isEqualTo(1_000);
        assertThat(campaign.post("/research-quotes", "{caster: 'ilsa', spell: 'fire-burst'}")
                        .at("/items/3/cost")
                        .asInt())
                .isEqualTo(3_600);
    }

    @Test
    void aRetryGetsTheFirstReplyThoughTheFileNowChangesNothing() {
        TestCampaign once = campaign.with("Idempotency-Key", "k");
        Reply first = load(once, "", dearer).expect(201);

        assertThat(load(once, "", dearer).expect(201).json()).isEqualTo(first.json());
        load(campaign, "", dearer).problem(422, "rules-unchanged");
        load(once, "", file).problem(422, "idempotency-key-reused");
    }

    @Test
    void everyMistakeIsReportedWithItsLineAndNothingIsApplied() {
        Reply reply = load(campaign, "", """
                extends: goblins-and-greatswords
                options:
                  free-cantrip: perhaps
                numbers:
                  book-bonus: 3
                  roll-targte: 11
                """);

        reply.problem(400, "rulebook-mistakes");
        assertThat(reply.at("/mistakes"))
                .extracting(it -> it.get("line") + " " + it.get("field").asText())
                .containsExactly("3 options.free-cantrip", "6 numbers.roll-targte");
        assertThat(campaign.newest()).isEqualTo(3);
    }

    @Test
    void aFileThatIsNoRulebookOfThisSystemIsRefused() {
        byte[] latin = "extends: goblins-and-greatswords\ntitle: Épées\n".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(campaign.client()
                        .send("PUT", campaign.path() + "/rulebook.yaml", BodyPublishers.ofByteArray(latin))
                        .problem(400, "rulebook-mistakes"))
                .contains("UTF-8");
        Stream.of("", "[", "just words")
                .forEach(text -> load(campaign, "", text).problem(400, "rulebook-mistakes"));
        assertThat(load(campaign, "", "extends: study-scrolls").problem(400, "invalid-field"))
                .contains("system");
        assertThat(campaign.newest()).isEqualTo(3);
    }

    @Test
    void textInAnyScriptSurvivesTheRoundTrip() {
        load(campaign, "", file.replace("title: Goblins & Greatswords", "title: Épées 剣"))
                .expect(201);
        Reply download = campaign.get("/rulebook.yaml");

        assertThat(download.text()).contains("Épées 剣");
        assertThat(download.header("Content-Disposition")).contains(campaign.id() + ".yaml");
    }

    /** Under the preset, a level-1 magic-user with Intelligence 18 has one bonus slot and not three. */
    @Test
    void aCampaignStartsFromAPresetOrFromAFile() {
        Client owner = campaign.client();
        String preset = "study-scrolls-one-bonus-slot";
        assertThat(owner.get("/api/v1/rulebooks").each("id"))
                .contains(TestCampaign.GOBLINS, TestCampaign.SCROLLS, preset);
        owner.get("/api/v1/rulebooks/no-such").problem(404, "not-found");

        Map.of(
                        "preset",
                        preset,
                        "rulebookYaml",
                        owner.get("/api/v1/rulebooks/" + preset).text())
                .forEach((field, value) -> {
                    ObjectNode request = ((ObjectNode) Reply.parse("{name: 'A', system: 'study-scrolls'}"))
                            .put("campaign", TestCampaign.unusedId())
                            .put(field, value);
                    TestCampaign started = TestCampaign.existing(owner.post("/api/v1/campaigns", request.toString())
                            .expect(201)
                            .at("/campaign")
                            .asText());
                    started.play(
                            "{type: 'AddCaster', caster: 'maro', name: 'Maro', class: 'magic-user', level: 1, intelligence: 18}");
                    assertThat(started.get("/casters/maro").at("/slots/0/total").asInt())
                            .isEqualTo(2);
                });
    }

    private static Reply load(TestCampaign campaign, String query, String yaml) {
        return campaign.client()
                .with("Content-Type", "application/yaml")
                .put(campaign.path() + "/rulebook.yaml" + query, yaml);
    }
}
