package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

class CampaignsTest {
    private final Client owner = TestService.shared().owner();

    @Test
    void healthNeedsNoKey() {
        assertThat(TestService.shared()
                        .stranger()
                        .get("/health")
                        .expect(200)
                        .at("/status")
                        .asText())
                .isEqualTo("UP");
    }

    @Test
    void aNewCampaignIsEntryOne() {
        String id = TestCampaign.unusedId();
        Reply reply = owner.startCampaign(id, TestCampaign.SCROLLS);

        assertThat(reply.at("/campaign").asText()).isEqualTo(id);
        assertThat(reply.at("/entry").asInt()).isEqualTo(1);
        assertThat(owner.get(reply.header("Location")).at("/system").asText()).isEqualTo(TestCampaign.SCROLLS);
        assertThat(owner.get("/api/v1/campaigns?limit=1000").each("id")).contains(id, "salt-marsh");
    }

    @Test
    void withoutAnIdItIsNamedAfterItsName() {
        String request = "{name: 'The Dûnes of Ash', system: 'study-scrolls'}";

        assertThat(start(owner, request).at("/campaign").asText()).isEqualTo("the-dunes-of-ash");
        assertThat(start(owner, request).at("/campaign").asText()).isEqualTo("the-dunes-of-ash-2");
    }

    @Test
    void aRetriedStartMakesOneCampaign() {
        Client once = owner.with("Idempotency-Key", "start");
        String request = "{name: 'Started once', system: 'study-scrolls'}";

        assertThat(start(once, request).expect(201).json())
                .isEqualTo(start(once, request).expect(201).json());
    }

    @Test
    void aTakenIdIsAConflict() {
        start(owner, "{campaign: 'salt-marsh', name: 'Again', system: 'study-scrolls'}")
                .problem(409, "id-taken");
    }

    @Test
    void aStartHasNoDryRunAndSaysSo() {
        assertThat(owner.post("/api/v1/campaigns?dryRun=true", "{\"name\": \"Never\", \"system\": \"study-scrolls\"}")
                        .problem(400, "invalid-field"))
                .contains("dryRun");
        owner.get(Client.path("never")).expect(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name     | {system: 'study-scrolls'}
            name     | {name: '', system: 'study-scrolls'}
            system   | {name: 'A'}
            system   | {name: 'A', system: 'psionics'}
            system   | {name: 'A', system: 'study-scrolls', preset: 'goblins-and-greatswords'}
            preset   | {name: 'A', system: 'study-scrolls', preset: '../secret'}
            preset   | {name: 'A', system: 'study-scrolls', preset: 'study-scrolls', rulebookYaml: 'extends: study-scrolls'}
            campaign | {campaign: '-a', name: 'A', system: 'study-scrolls'}
            colour   | {name: 'A', system: 'study-scrolls', colour: 'red'}
            """)
    void aBadFieldIsNamed(String field, String request) {
        assertThat(start(owner, request).problem(400, "invalid-field")).contains(field);
    }

    private static Reply start(Client client, String request) {
        return client.post("/api/v1/campaigns", Reply.parse(request).toString());
    }
}
