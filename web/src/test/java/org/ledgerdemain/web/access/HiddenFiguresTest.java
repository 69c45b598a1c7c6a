package org.ledgerdemain.web.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.ExportReader;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.projections.csv.CsvTables;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Hidden charges and rolled durations reach no player. */
class HiddenFiguresTest {
    /** The counts and lengths that the tests give, before and after their corrections. They stand alone, unlike digits in a hash or a time. */
    private static final String FIGURES = "(?<![\\w.:-])(73[78]|78[23]|94[67]|86[23])(?![\\w.-])";

    private static final String WAND =
            "{type: 'PlaceItem', item: 'wand', name: 'Ash wand', kind: 'wand', holder: 'ilsa', spells: ['kindle'], charges: %d}";
    private static final String USE = "{type: 'UseItem', caster: 'ilsa', item: 'wand'}";

    private final TestCampaign gm = TestCampaign.withIlsa();
    private final TestCampaign player = gm.as("player", "ilsa");

    @BeforeEach
    void plant() {
        gm.play("""
                {type: 'DefineSpell', spell: 'drift', name: 'Drift', order: 0, lists: ['mind'], duration: '1d1000 turns'}
                {type: 'GrantSpell', caster: 'ilsa', spell: 'drift'}
                {type: 'OpenSession'}
                %s
                {type: 'CastSpell', caster: 'ilsa', spell: 'drift', rolls: [947]}
                """.formatted(WAND.formatted(738)));
    }

    @Test
    void theSheetsThatAGmPrintsHoldNoneOfThem() {
        assertThat(gm.client().get("/c/" + gm.id() + "/casters/ilsa").text()).containsPattern(FIGURES);
        assertThat(gm.client()
                        .get("/c/" + gm.id() + "/sheets?caster=ilsa")
                        .text()
                        .split("</main>", -1)[0])
                .contains("Ash wand", "Drift")
                .doesNotContainPattern(FIGURES)
                .doesNotContain("6 days");
    }

    @Test
    void noRouteFileOrSubscriberTellsAPlayer() throws Exception {
        player.play("{type: 'CastSpell', caster: 'ilsa', spell: 'drift', secret: true}\n" + USE);
        gm.play("""
                {type: 'RevealEntry', entry: 7}
                {type: 'RevealEntry', entry: 8}
                {type: 'RevealEntry', entry: 9}
                {type: 'CorrectEntry', entry: 7, reason: 'Miscounted', replacement: %s}
                {type: 'CorrectEntry', entry: 8, reason: 'Misread', replacement: {type: 'CastSpell', caster: 'ilsa', spell: 'drift', rolls: [863]}}
                {type: 'PassTurns'}
                {type: 'AddContact', name: 'The last'}
                """.formatted(WAND.formatted(783)));
        assertThat(gm.get("/items").each("charges")).containsExactly("782");
        assertThat(gm.get("/effects").each("turnsLeft")).contains("862");

        var heard = new TreeMap<String, String>();
        Map<String, List<String>> variables = Map.of(
                "campaign",
                List.of(gm.id()),
                "id",
                List.of("ilsa"),
                "name",
                CsvTables.names(),
                "figure",
                List.of("item:wand", "effect:effect-8", "spell:ilsa:drift"),
                "number",
                IntStream.rangeClosed(1, gm.newest()).mapToObj(String::valueOf).toList());
        for (String route : EveryRouteTest.readableByAViewer()) {
            EveryRouteTest.expand(route, variables)
                    .forEach(path -> Stream.of("", "?history=recorded", "?entry=8&history=recorded")
                            .forEach(moment -> heard.put(
                                    path + moment,
                                    player.client().get(path + moment).text())));
        }
        heard.put(
                "differences", player.get("/difference?fromEntry=1").expect(200).text());
        try (var receiver = new Receiver()) {
            gm.post("/webhooks", "{url: '%s', from: 'start'}".formatted(receiver.url("/")))
                    .expect(201);
            await().until(() ->
                    receiver.requests.stream().anyMatch(it -> it.body().contains("The last")));
            heard.put(
                    "a webhook",
                    receiver.requests.stream().map(Receiver.Request::body).collect(joining("\n")));
        }
        assertThat(heard)
                .hasSizeGreaterThan(100)
                .allSatisfy((way, text) -> assertThat(text)
                        .as(way)
                        .doesNotContainPattern(FIGURES)
                        .doesNotContain("will run out", "\"EffectTimed\",", "\"ChargesCounted\","));
        assertThat(player.get("/effects").at("/items").findValues("turnsLeft")).isEmpty();
        assertThat(gm.get("/export").text()).containsPattern(FIGURES);
    }

    @Test
    void aPlayersExportStillVerifies() throws IOException {
        player.play(USE);
        byte[] export = player.get("/export").text().getBytes(UTF_8);
        Ledger ledger = TestService.shared().service().ledger();
        var reader = new ExportReader(ledger.json(), new ByteArrayInputStream(export));
        assertThat(Verifier.verify(ledger.games(), ledger.json(), reader.header(), reader, entry -> {})
                        .hidden())
                .isGreaterThanOrEqualTo(2);
    }

    @Test
    void onlyRealTryingTellsThatAWandIsEmpty() {
        gm.play("{type: 'SetCharges', item: 'wand', charges: 0}");
        assertThat(player.get("/casters/ilsa/actions").each("label")).contains("Use Ash wand");
        player.post("/commands?dryRun=true", USE).expect(200);
        player.post("/commands", "[%s, %s]".formatted(USE, USE)).problem(403, "not-allowed");
        player.post("/proposals", "{commands: [%s]}".formatted(USE)).problem(403, "not-allowed");
        player.command(USE).problem(422, "too-few-charges");
        gm.play("{type: 'SetCharges', item: 'wand', charges: 2, chargesKnown: true}");
        assertThat(player.get("/items").each("charges")).containsExactly("2");
        player.post("/commands", "[%s, %s]".formatted(USE, USE)).expect(201);
    }
}
