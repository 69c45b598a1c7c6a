package org.ledgerdemain.web.subscribers;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.json.Fields;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Generated;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.StreamReader;
import org.ledgerdemain.web.support.TestService;

/** Also holds docs/events.md to the catalogue.  */
class CatalogueTest {

    private static final String HEADING = "| Event | System | Fields |\n|---|---|---|\n";

    private final Client stranger = TestService.shared().stranger();
    private final List<JsonNode> types = stranger.get("/api/v1/events?limit=1000")
            .expect(200)
            .at("/items")
            .valueStream()
            .toList();

    @Test
    void everyEventHasAnExampleThatFitsItsSchemaAndNoOther() {
        assertThat(types)
                .extracting(type -> type.get("name").asText())
                .containsExactlyInAnyOrderElementsOf(Games.installed().all().stream()
                        .flatMap(game -> game.events().keySet().stream())
                        .collect(toSet()));
        for (int i = 0; i < types.size(); i++) {
            JsonSchema schema = schemaOf(types.get(i).get("name").asText());
            assertThat(schema.validate(types.get(i).required("example")))
                    .as("%s", types.get(i))
                    .isEmpty();
            assertThat(schema.validate(types.get((i + 1) % types.size()).required("example")))
                    .isNotEmpty();
        }
        stranger.get("/api/v1/events/Nothing/schema").problem(404, "not-found");
    }

    @Test
    void aCorrectionThatIsCutDownForAPlayerFitsToo() throws Exception {
        Gm gm = Gm.ofNewCampaign(TestService.shared().owner());
        gm.play("""
            {type: 'AddCaster', caster: 'spy', class: 'mage', level: 1, npc: true}
            {type: 'ReceiveMoney', caster: 'ilsa', amount: 3}
            {type: 'CorrectEntry', entry: 4, reason: 'A day passed', replacement: {type: 'AdvanceClock', days: 1, unrested: ['spy']}}""");

        try (var stream = new StreamReader(
                stranger.withKey(gm.client().issueKey(gm.campaign(), "viewer")), gm.path("/stream?after=4"))) {
            JsonNode correction =
                    Reply.parse(stream.nextEntry().orElseThrow().data()).at("/events/0");
            assertThat(correction.toString())
                    .contains("Withheld", "ClockAdvanced")
                    .doesNotContain("spy");
            assertThat(schemaOf("HistoryCorrected").validate(correction)).isEmpty();
        }
    }

    @Test
    @Tag(Generated.TAG)
    void thePageListsEveryEventWithItsFields() throws IOException {

        List<String> rows = types.stream()
                .sorted(Comparator.comparing(CatalogueTest::systemOf))
                .map(CatalogueTest::row)
                .toList();

        Generated.holdTable("docs/events.md", HEADING, rows);
    }

    private JsonSchema schemaOf(String name) {
        String path = types.stream()
                .filter(type -> type.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow()
                .get("schema")
                .asText();
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(stranger.get(path).expect(200).json());
    }

    private static String systemOf(JsonNode type) {
        return type.get("systems").size() > 1 ? "both" : type.at("/systems/0").asText();
    }

    private static String row(JsonNode type) {
        String name = type.get("name").asText();
        String fields = Arrays.stream(TestService.shared()
                        .service()
                        .ledger()
                        .json()
                        .eventClass(name)
                        .getRecordComponents())
                .map(field -> Fields.spelling(field.getName()) + (Fields.isRequired(field) ? "" : "?"))
                .collect(joining(", "));
        return "| `%s` | %s | %s |".formatted(name, systemOf(type), fields.isEmpty() ? "" : "`" + fields + "`");
    }
}
