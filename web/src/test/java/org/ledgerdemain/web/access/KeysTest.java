package org.ledgerdemain.web.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

class KeysTest {
    private static final String SPEND = "{type: 'SpendMoney', caster: 'ilsa', amount: 1}";

    private final TestCampaign campaign = TestCampaign.withIlsa();
    private final Client stranger = TestService.shared().stranger();

    @Test
    void aMissingOrWrongKeyIsAskedForWhetherOrNotTheCampaignExists() {
        for (Client client : List.of(
                stranger,
                stranger.withKey("wrong"),
                stranger.with("Authorization", "Basic " + TestService.OWNER_KEY))) {
            Reply reply = client.get(campaign.path());
            reply.problem(401, "key-needed");
            assertThat(reply.header("WWW-Authenticate")).isEqualTo("Bearer");
            assertThat(client.get(Client.path("nowhere")).json()).isEqualTo(reply.json());
        }
    }

    @Test
    void aKeyIsShownOnceAndWorksUntilItIsRevoked() {
        Reply issued = campaign.post("/keys", "{name: 'Ana', role: 'player', casters: ['ilsa']}")
                .expect(201);
        String key = issued.at("/key").asText();
        String revocation = campaign.path() + "/keys/" + issued.at("/id").asText();

        assertThat(stranger.withKey(key)
                        .command(campaign.id(), SPEND)
                        .expect(201)
                        .at("/by")
                        .asText())
                .isEqualTo("Ana");
        assertThat(campaign.get("/keys").text() + campaign.get("/export").text())
                .contains("Ana")
                .doesNotContain(key);
        campaign.client().delete(revocation).expect(204);
        stranger.withKey(key).get(campaign.path()).problem(401, "key-needed");
        campaign.client().delete(revocation).problem(404, "not-found");
    }

    @Test
    void aBadRequestForAKeyMakesNone() {
        assertThat(campaign.post("/keys", "{name: 'Ana', role: 'owner'}").problem(400, "invalid-field"))
                .contains("role", "viewer");
        assertThat(campaign.post("/keys", "{role: 'gm'}").problem(400, "invalid-field"))
                .contains("name");
        campaign.post("/keys", "{name: 'Ana', role: 'player', casters: ['nemo']}")
                .problem(422, "unknown-id");
        assertThat(campaign.get("/keys").at("/items")).isEmpty();
    }

    @Test
    void aGmsKeyOpensOneCampaignAndStartsNone() {
        Client gm = campaign.as("gm").client();

        assertThat(gm.get("/api/v1/campaigns").each("id")).containsExactly(campaign.id());
        gm.get(Client.path("salt-marsh")).problem(403, "not-allowed");
        gm.post("/api/v1/campaigns", "{}").problem(403, "not-allowed");
        gm.post("/api/v1/campaigns/import", "").problem(403, "not-allowed");
    }

    @Test
    void aViewerOnlyReads() {
        TestCampaign viewer = campaign.as("viewer");

        assertThat(viewer.purseOf("ilsa")).isEqualTo(3_000);
        viewer.command(SPEND).problem(403, "not-allowed");
    }

    @Test
    void aPlayerActsOnlyForTheirOwnCasterAndWithinTheRules() {
        campaign.play("{type: 'AddCaster', caster: 'odo', name: 'Odo', class: 'cleric', level: 1, purse: 10}");
        TestCampaign player = campaign.as("player", "ilsa");

        Stream.of(
                        SPEND.replace("ilsa", "odo"),
                        SPEND.replace("Spend", "Receive"),
                        SPEND.replace("}", ", override: 'Please'}"),
                        "{type: 'BeginDay'}",
                        "{type: 'Undo'}",
                        "{type: 'CorrectEntry', entry: 3, reason: 'Please'}")
                .forEach(command -> player.command(command).problem(403, "not-allowed"));
        player.post("/keys", "{name: 'Me', role: 'gm'}").problem(403, "not-allowed");
        assertThat(player.command(SPEND).at("/entry").asInt()).isEqualTo(5);
    }

    @Test
    void aSecretIsNotFoundButItsEffectShows() {
        campaign.play("""
                {type: 'AddCaster', caster: 'spy', name: 'Vashti', class: 'mage', level: 1, npc: true, secret: true}
                {type: 'TransferMoney', from: 'ilsa', to: 'spy', amount: 200, secret: true, note: 'Cut from her belt'}
                """);
        TestCampaign player = campaign.as("player", "ilsa");

        assertThat(player.purseOf("ilsa")).isEqualTo(2_800);
        Stream.of("/casters/spy", "/entries/4", "/casters?entry=4")
                .forEach(path -> player.get(path).problem(404, "not-found"));
        Stream.of("/entries", "/casters", "/export", "/why/purse:ilsa")
                .forEach(path -> assertThat(player.get(path).text()).doesNotContain("Vashti", "spy", "belt"));
    }

    @ParameterizedTest
    @CsvSource({
        "Origin, https://elsewhere.example",
        "Origin, null",
        "Sec-Fetch-Site, cross-site",
        "Sec-Fetch-Site, same-site"
    })
    void aPageOfAnotherSiteCannotWriteWithACookie(String header, String value) {
        String cookie = stranger.get("/sign-in?key=" + TestService.OWNER_KEY).header("Set-Cookie");
        var browser =
                new TestCampaign(campaign.id(), stranger.with("Cookie", cookie.substring(0, cookie.indexOf(';'))));

        Reply reply = browser.with(header, value).command(SPEND);

        reply.problem(403, "other-origin");
        assertThat(browser.with(header, value).get("").header("Access-Control-Allow-Origin"))
                .isEmpty();
        assertThat(browser.with("Origin", stranger.base())
                        .command(SPEND)
                        .at("/entry")
                        .asInt())
                .isEqualTo(4);
    }
}
