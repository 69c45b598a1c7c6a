package org.ledgerdemain.web.mangled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micronaut.http.HttpMethod;
import io.micronaut.web.router.Router;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Addresses, headers, and the bodies that are neither commands nor files. */
class MangledRequestsTest {
    private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)}");
    private static final Map<String, String> VARIABLES =
            Map.of("id", "ilsa", "number", "2", "figure", "purse:ilsa", "type", "Borrow", "name", "casters");
    private static final List<String> QUERIES = List.of(
            "entry=9&history=recorded",
            "session=1",
            "day=3",
            "day=Thaw+6",
            "after=2&limit=5",
            "before=9",
            "caster=ilsa&spell=weld&type=CastSpell",
            "q=fire&by=GM",
            "fromEntry=2&fromHistory=recorded",
            "fromDay=1&fromSession=1",
            "from=3",
            "upTo=9&step=2",
            "figure=purse:ilsa",
            "seal=0a",
            "all=true&secrets=true",
            "way=strike",
            "caster=ilsa&spell=fire-burst&pace=1/2&assistants.0.caster=odo");

    @Test
    void theAddressOfEveryView() {
        Target played = Target.of(TestCampaign.GOBLINS);
        played.client()
                .post(played.api("/imports/calendar?today=5+thaw+501"), Trials.sample("calendar.json"))
                .expect(201);
        List<String> routes = TestService.shared()
                .bean(Router.class)
                .uriRoutes()
                .filter(route -> route.getHttpMethod() == HttpMethod.GET)
                .map(route -> route.getUriMatchTemplate().toString())
                .filter(route -> route.contains("{campaign}") && !route.matches(".*/(live|stream)"))
                .map(route -> route.replace("{campaign}", played.campaign().id()))
                .sorted()
                .toList();
        Trials.run(200, mangler -> {
            String path = VARIABLE.matcher(mangler.oneOf(routes)).replaceAll(variable -> {
                String value = VARIABLES.getOrDefault(variable.group(1), "x");
                return URLEncoder.encode(mangler.oneIn(4) ? mangler.text(value) : value, UTF_8);
            });
            return Trials.get(played.client(), path + "?" + mangler.query(mangler.oneOf(QUERIES)));
        });
    }

    @Test
    void aTypedDate() {
        TestCampaign campaign = TestCampaign.of(TestCampaign.GOBLINS);
        campaign.client()
                .post(campaign.path() + "/imports/calendar", Trials.sample("calendar.json"))
                .expect(201);
        List<String> dates = List.of(
                "Thaw 17, 591 AF", "the 24th of Harvest", "4 tha 591", "591-02-24", "Leapfeast 502", "Day 1,200");
        Trials.run(
                80,
                mangler -> Trials.get(
                        campaign.client(),
                        campaign.path() + "/date?day=" + URLEncoder.encode(mangler.text(mangler.oneOf(dates)), UTF_8)));
    }

    @Test
    void theHeadersOfACommand() {
        TestCampaign campaign = TestCampaign.withIlsa();
        List<List<String>> headers = List.of(
                List.of("If-Match", "W/\"3\""),
                List.of("Idempotency-Key", "a-key-17"),
                List.of("Content-Type", "application/json; charset=utf-8"),
                List.of("Accept", "text/html;q=0.9, */*"),
                List.of("Origin", campaign.client().base()),
                List.of("Forwarded", "host=ledger:80;proto=https"),
                List.of("X-Forwarded-Host", "ledger:80"),
                List.of("X-Forwarded-Port", "443"));
        Trials.run(60, mangler -> {
            List<String> header = mangler.oneOf(headers);
            Client client = campaign.client()
                    .with("X-Forwarded-Proto", "https")
                    .with(header.get(0), mangler.header(header.get(1)));
            Trials.get(client, campaign.path() + "/entries?limit=1");
            return Trials.send(
                    client, "POST", campaign.path() + "/commands", "{\"type\": \"BeginDay\"}".getBytes(UTF_8));
        });
    }

    /** The campaign's own cookie is left whole, since bad keys would slow every later test. */
    @Test
    void cookies() {
        TestCampaign campaign = TestCampaign.withIlsa();
        String own = "ledgerdemain." + campaign.id() + "=" + campaign.client().issueKey(campaign.id(), "viewer") + "; ";
        Trials.run(30, mangler -> {
            String others = mangler.header("ledgerdemain=a%20key%C3%A9; ledgerdemain.other=\"b\"; $Path=/");
            Client browser = TestService.shared().stranger().with("Cookie", own + others);
            Trials.send(browser, "POST", "/sign-out", new byte[0]);
            return Trials.get(browser, campaign.path() + (mangler.oneIn(4) ? "/keys" : ""));
        });
    }

    @Test
    void thePlaceInAStream() {
        TestCampaign campaign = TestCampaign.withIlsa().as("viewer");
        Trials.run(30, mangler -> {
            String place = mangler.header("2");
            int status = campaign.with("Last-Event-ID", place).client().statusOf("GET", campaign.path() + "/stream");
            assertThat(status).as("Last-Event-ID: %s", place).isLessThan(500);
            return status == 200;
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /api/v1/campaigns          | {name: 'Vale', system: 'study-scrolls', preset: 'study-scrolls-one-bonus-slot'}
            /api/v1/campaigns/ID/keys  | {name: 'Ann', role: 'player', casters: ['ilsa']}
            /campaigns                 | name=Vale&rulebook=study-scrolls&once=
            /c/ID/keys                 | name=Ann&role=player&casters=ilsa&once=a
            """)
    void anotherBody(String path, String valid) {
        TestCampaign campaign = TestCampaign.withIlsa();
        Trials.run(
                25,
                mangler -> Trials.send(
                        campaign.client(),
                        "POST",
                        path.replace("ID", campaign.id()),
                        valid.startsWith("{")
                                ? mangler.json(Reply.parse(valid))
                                : mangler.oneIn(3)
                                        ? mangler.file(valid)
                                        : mangler.form(valid).getBytes(UTF_8)));
    }
}
