package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.TestCampaign;

/** An open entry that the ledger works out must not carry a spell which the GM has kept secret. */
class SecretSpellsTest {
    private final TestCampaign gm = TestCampaign.of(TestCampaign.SCROLLS);
    private final TestCampaign viewer = gm.as("viewer");

    @Test
    void theBuiltInDurationsLeaveASecretNameAlone() {
        gm.play("""
            {type: 'ChangeRules', changes: {spells: [{spell: 'fly', name: 'Fly', order: 3, lists: ['magic-user']}]}}
            {type: 'ChangeRules', secret: true, changes: {spells: [{spell: 'invisibility', name: 'Gloom', order: 2, lists: ['magic-user']}]}}
            """);

        assertThat(gm.post("/rulebook/durations", "{}").expect(201).text()).contains("Fly");

        assertThat(viewer.get("/spells?limit=1000").text()).doesNotContain("Gloom");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name,Level,Class\nGloom,3,magic-user\nKettle,1,magic-user", """
                [{"name": "Gleam", "type": "spell", "system": {"lvl": 2, "class": "Magic-User", "description": "This is the reversal of Gloom."}},
                 {"name": "Kettle", "type": "spell", "system": {"lvl": 1, "class": "Magic-User"}}]"""})
    void anImportLeavesASecretSpellOutAndSaysSo(String file) {
        gm.play("{type: 'DefineSpell', secret: true, name: 'Gloom', order: 2, lists: ['magic-user']}");

        String report = gm.client()
                .post(gm.path() + "/imports/spells?existing=update", file)
                .expect(201)
                .text();

        assertThat(report).contains("It would change a secret spell");
        assertThat(viewer.get("/spells?limit=1000").text()).contains("Kettle").doesNotContain("Gloom");
    }
}
