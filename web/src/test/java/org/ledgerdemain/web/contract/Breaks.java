package org.ledgerdemain.web.contract;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a client of one OpenAPI document or JSON Schema would stumble over in another. Nothing may go or change, and nothing
 * may be demanded anew. It errs towards calling a change a break.
 */
final class Breaks {
    private static final Set<String> PROSE = Set.of("info", "tags", "summary", "description", "examples");
    private static final Set<String> CONSTRAINTS =
            Set.of("const", "enum", "pattern", "minimum", "maximum", "maxLength", "maxItems", "additionalProperties");
    private static final Set<String> CEILINGS = Set.of("maximum", "maxLength", "maxItems");

    private final JsonNode now;
    private final Set<String> sent;
    private final List<String> found = new ArrayList<>();

    private Breaks(JsonNode now, Set<String> sent) {
        this.now = now;
        this.sent = sent;
    }

    static List<String> between(JsonNode promised, JsonNode now) {
        var breaks = new Breaks(now, new HashSet<>());
        now.findValues("requestBody").forEach(breaks::markAsSent);
        breaks.compare("#", promised, now);
        return breaks.found;
    }

    private void markAsSent(JsonNode schema) {
        schema.findValuesAsText("$ref").stream().filter(sent::add).forEach(reference -> markAsSent(resolve(reference)));
    }

    private void compare(String path, JsonNode old, JsonNode fresh) {
        if (fresh.isMissingNode()) {
            found.add(path + " is gone");
        } else if (old.isObject()) {
            compareObjects(path, old, fresh);
        } else if (old.isArray()) {
            compareLists(path, old, fresh);
        } else if (!old.equals(fresh) && !(CEILINGS.contains(lastOf(path)) && fresh.asLong() > old.asLong())) {
            found.add(path + " was " + old + ", and is " + fresh);
        }
    }

    private void compareObjects(String path, JsonNode old, JsonNode fresh) {
        boolean keywords = !lastOf(path).equals("properties");
        old.propertyStream()
                .filter(field -> !(keywords && PROSE.contains(field.getKey())))
                .forEach(field -> compare(path + "/" + field.getKey(), field.getValue(), fresh.path(field.getKey())));
        if (!keywords) {
            return;
        }
        CONSTRAINTS.stream()
                .filter(keyword -> fresh.has(keyword) && !old.has(keyword))
                .forEach(keyword -> found.add(path + " has a new " + keyword));
        if (isRequired(fresh) && !isRequired(old)) {
            found.add(path + " is now required");
        }
        if (!old.has("requestBody") && isRequired(fresh.path("requestBody"))) {
            found.add(path + " now needs a body");
        }
        if (path.contains("/requestBody/") || sent.stream().anyMatch(schema -> (path + "/").startsWith(schema + "/"))) {
            added(old.path("required"), fresh.path("required"))
                    .forEach(field -> found.add(path + " now requires " + field));
        }
    }

    /** A list is a set here: of choices, parameters or names. */
    private void compareLists(String path, JsonNode old, JsonNode fresh) {
        for (JsonNode item : old) {
            String place = path + "/" + nameOf(item);
            found.addAll(fresh.valueStream()
                    .filter(it -> nameOf(it).equals(nameOf(item)))
                    .map(it -> trial(place, item, it))
                    .min(Comparator.comparingInt(List::size))
                    .orElse(List.of(place + " is gone")));
        }
        added(old, fresh)
                .filter(item -> lastOf(path).equals("parameters") && isRequired(item))
                .forEach(item -> found.add(path + " now requires " + nameOf(item)));
    }

    /** Schemas with no name of their own are told apart by which fits best. */
    private List<String> trial(String path, JsonNode old, JsonNode fresh) {
        var trial = new Breaks(now, sent);
        trial.compare(path, old, fresh);
        return trial.found;
    }

    private boolean isRequired(JsonNode node) {
        return (node.has("$ref") ? resolve(node.get("$ref").asText()) : node)
                .path("required")
                .booleanValue();
    }

    private JsonNode resolve(String reference) {
        return now.at(reference.substring(1));
    }

    private static Stream<JsonNode> added(JsonNode old, JsonNode fresh) {
        return fresh.valueStream()
                .filter(item -> old.valueStream().map(Breaks::nameOf).noneMatch(nameOf(item)::equals));
    }

    static String nameOf(JsonNode item) {
        return Stream.of("$ref", "name", "title", "type")
                .filter(item::has)
                .findFirst()
                .map(key -> lastOf(item.get(key).asText()))
                .orElseGet(item::asText);
    }

    private static String lastOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
