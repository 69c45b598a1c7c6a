package org.ledgerdemain.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.web.openapi.Description.DOCUMENT;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.web.router.Router;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

/** What the document says of the routes, and the page that shows it. */
class DocumentTest {
    private static final String CAMPAIGN = "/api/v1/campaigns/{campaign}";

    @Test
    void everyRouteOfTheApiHasASummaryAndANameOfItsOwn() {
        List<JsonNode> operations = DOCUMENT.get("paths")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .toList();
        long routes = TestService.shared()
                .bean(Router.class)
                .uriRoutes()
                .distinct()
                .filter(route -> !route.getHttpMethodName().equals("HEAD")
                        && route.getUriMatchTemplate().toString().matches("/api/v1.*|/health"))
                .count();

        assertThat(DOCUMENT.get("openapi").asText()).isEqualTo("3.1.0");
        assertThat(operations.size()).isEqualTo(routes);
        assertThat(operations)
                .allSatisfy(operation -> assertThat(operation.get("summary").asText())
                        .as("%s", operation)
                        .isNotBlank());
        assertThat(operations)
                .extracting(operation -> operation.get("operationId").asText())
                .doesNotHaveDuplicates();
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(DOCUMENT.findValuesAsText("$ref"))
                .isNotEmpty()
                .allSatisfy(reference -> assertThat(
                                DOCUMENT.at(reference.substring(1)).isEmpty())
                        .as(reference)
                        .isFalse());
    }

    @Test
    void parametersFollowFromWhatARouteTakes() {
        assertThat(parameters("get", CAMPAIGN + "/casters/{id}/debts"))
                .containsExactlyInAnyOrder("campaign", "id", "entry", "session", "day", "history", "after", "limit");
        assertThat(parameters("get", CAMPAIGN + "/entries"))
                .contains("after", "limit", "caster", "session", "type", "q")
                .doesNotHaveDuplicates();
        assertThat(parameters("post", CAMPAIGN + "/commands"))
                .containsExactlyInAnyOrder("campaign", "dryRun", "Idempotency-Key", "If-Match");
        assertThat(DOCUMENT.at("/components/parameters/limit/schema/maximum").asInt())
                .isEqualTo(Limits.PAGE_SIZE);
        assertThat(DOCUMENT.at("/components/parameters/Idempotency-Key/schema/maxLength")
                        .asInt())
                .isEqualTo(Limits.IDEMPOTENCY_KEY_LENGTH);
    }

    @Test
    void onlyOpenRoutesWaiveTheKey() {
        assertThat(Description.operation("get", "/health").get("security")).isEmpty();
        assertThat(Description.operation("get", CAMPAIGN).has("security")).isFalse();
        assertThat(Description.operation("get", CAMPAIGN + "/report")
                        .get("description")
                        .asText())
                .contains("GM");
    }

    @Test
    void thePageNeedsNoKeyAndNothingFromOutside() {
        Client stranger = TestService.shared().stranger();
        Reply page = stranger.get("/api/docs").expect(200);

        assertThat(page.header("Content-Type")).startsWith("text/html");
        assertThat(page.text()).doesNotContain("//");
        assertThat(Pattern.compile("\"(/[^\"]+)\"").matcher(page.text()).results())
                .hasSize(4)
                .allSatisfy(link -> stranger.get(link.group(1)).expect(200));
    }

    private static List<String> parameters(String verb, String path) {
        return Description.operation(verb, path)
                .get("parameters")
                .valueStream()
                .map(parameter -> Description.resolved(parameter).get("name").asText())
                .toList();
    }
}
