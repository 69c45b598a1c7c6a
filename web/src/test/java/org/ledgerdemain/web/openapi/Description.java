package org.ledgerdemain.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

/** The served document, and a validator that also refuses any field which a schema does not name. */
final class Description {
    static final JsonNode DOCUMENT = TestService.shared()
            .stranger()
            .get("/api/v1/openapi.json")
            .expect(200)
            .json();

    private static final JsonSchemaFactory VALIDATORS = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
    private static final JsonNode DEFINITIONS =
            closed(DOCUMENT.at("/components/schemas").deepCopy());
    private static final Map<JsonNode, JsonSchema> COMPILED = new HashMap<>();

    private Description() {}

    static JsonNode operation(String verb, String path) {
        return DOCUMENT.path("paths").path(path).required(verb);
    }

    /** The node itself, or what it refers to. */
    static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    static List<String> faults(JsonNode schema, JsonNode value) {
        return messages(COMPILED.computeIfAbsent(schema, Description::compile), value);
    }

    static List<String> faultsByStandalone(JsonNode schema, JsonNode value) {
        return messages(VALIDATORS.getSchema(schema), value);
    }

    private static JsonSchema compile(JsonNode schema) {
        assertThat(schema.isObject()).as("that there is a schema").isTrue();
        ObjectNode whole = schema.<ObjectNode>deepCopy().set("$defs", DEFINITIONS);
        JsonNode moved = Reply.parse(whole.toString().replace("#/components/schemas/", "#/$defs/"));
        return VALIDATORS.getSchema(
                moved, SchemaValidatorsConfig.builder().preloadJsonSchema(false).build());
    }

    private static List<String> messages(JsonSchema schema, JsonNode value) {
        return schema.validate(value).stream()
                .map(ValidationMessage::getMessage)
                .limit(10)
                .toList();
    }

    private static JsonNode closed(JsonNode node) {
        node.forEach(Description::closed);
        if (node instanceof ObjectNode schema && schema.has("properties")) {
            schema.put("additionalProperties", false);
        }
        return node;
    }
}
