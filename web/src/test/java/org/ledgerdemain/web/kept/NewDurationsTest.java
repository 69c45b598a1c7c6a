package org.ledgerdemain.web.kept;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class NewDurationsTest {

    @ParameterizedTest
    @CsvSource({"goblins-and-greatswords, slumber, 1 hour", "study-scrolls, light, 6 turns + 1 per level"})
    void aCampaignOfFormat1IsOfferedThemAndTakesThemOnlyWhenAsked(String system, String spell, String duration) {
        var campaign = TestCampaign.existing(TestCampaign.unusedId());
        campaign.client()
                .post(
                        "/api/v1/campaigns/import?campaign=" + campaign.id(),
                        Folders.read(Path.of("src/test/resources/kept/1", system + ".export.jsonl")))
                .expect(201);
        assertThat(campaign.client().get("/c/" + campaign.id() + "/rulebook").text())
                .contains("Durations on offer", duration);
        campaign.post("/rulebook/durations?dryRun=true", "{}").expect(200);
        assertThat(campaign.get("/spells?limit=1000").each("duration")).containsOnly("");

        campaign.post("/rulebook/durations", "{}").expect(201);
        Reply spells = campaign.get("/spells?limit=1000");
        assertThat(spells.each("duration").get(spells.each("id").indexOf(spell)))
                .isEqualTo(duration);
        assertThat(campaign.client().get("/c/" + campaign.id() + "/rulebook").text())
                .doesNotContain("Durations on offer");
        campaign.post("/rulebook/durations", "{}").problem(422, "rules-unchanged");
        assertThat(campaign.get("/verify").at("/doubts")).isEmpty();
    }
}
