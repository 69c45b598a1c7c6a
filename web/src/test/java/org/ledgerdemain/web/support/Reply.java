package org.ledgerdemain.web.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.util.List;

/** What the ledger answered. */
public record Reply(int status, HttpHeaders headers, String text) {
    private static final ObjectMapper STRICT = new ObjectMapper();
    private static final ObjectMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    /** JSON as a test writes it, where names may be bare and strings in single quotes. */
    public static JsonNode parse(String json) {
        return read(LENIENT, json);
    }

    public JsonNode json() {
        return read(STRICT, text);
    }

    /** The value at a JSON pointer, such as {@code /slots/0/left}. */
    public JsonNode at(String pointer) {
        return json().at(pointer);
    }

    /** One field of each item of a list. */
    public List<String> each(String field) {
        return at("/items").valueStream().map(item -> item.path(field).asText()).toList();
    }

    /** Empty if there is none. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    public Reply expect(int expected) {
        assertThat(status).as("the status of %s", text).isEqualTo(expected);
        return this;
    }

    /** Holds the reply to be a whole RFC 9457 problem, and gives its {@code detail}. */
    public String problem(int expected, String code) {
        JsonNode problem = expect(expected).json();
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(problem.path("code").asText()).as("the code of %s", text).isEqualTo(code);
        assertThat(problem.path("status").asInt()).isEqualTo(expected);
        assertThat(List.of("type", "title", "detail"))
                .allSatisfy(field -> assertThat(problem.path(field).asText()).isNotBlank());
        return problem.path("detail").asText();
    }

    private static JsonNode read(ObjectMapper mapper, String json) {
        try {
            return mapper.readTree(json);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + json, e);
        }
    }
}
