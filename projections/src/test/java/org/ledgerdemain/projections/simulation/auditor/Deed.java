package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** One command that stands in the corrected past, with the events that are recorded for it. */
record Deed(int entry, JsonNode command, JsonNode events, JsonNode overrides, List<String> findings) {
    static Deed of(int entry, JsonNode step, List<String> findings) {
        return new Deed(entry, step.required("command"), step.required("events"), step.path("overrides"), findings);
    }

    static Stream<JsonNode> each(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }

    static List<String> texts(JsonNode list) {
        return each(list).map(JsonNode::asText).toList();
    }

    /** The same command, with only these of its events. */
    Deed with(List<JsonNode> some) {
        return new Deed(entry, command, JsonNodeFactory.instance.arrayNode().addAll(some), overrides, findings);
    }

    /** C21: queued work that begins in this entry. The entry's override does not cover it. */
    Deed bringing(JsonNode queued, List<JsonNode> itsEvents) {
        return new Deed(entry, queued, with(itsEvents).events, MissingNode.getInstance(), findings);
    }

    String type() {
        return text("type");
    }

    String text(String field) {
        return command.required(field).asText();
    }

    long number(String field) {
        return command.required(field).asLong();
    }

    boolean isOverridden() {
        return !overrides.isEmpty();
    }

    /** The sheets of the casters whom the command brings in. */
    List<JsonNode> newcomers() {
        return switch (type()) {
            case "AddCaster" -> List.of(command);
            case "AddCasters" -> each(command.path("casters")).toList();
            case "EnterCaster" -> List.of(command.required("sheet"));
            default -> List.of();
        };
    }

    /** Who acts, or who is entered mid-campaign. */
    String caster() {
        return (command.has("sheet") ? command.get("sheet") : command)
                .required("caster")
                .asText();
    }

    List<JsonNode> recorded(String type) {
        return each(events)
                .filter(event -> event.path("type").asText().equals(type))
                .toList();
    }

    /** If there is none, a node that has no fields, and so fails whatever is expected of it. */
    JsonNode first(String type) {
        return recorded(type).stream().findFirst().orElse(MissingNode.getInstance());
    }

    void expect(String what, Object recorded, Object reckoned) {
        if (!recorded.toString().equals(reckoned.toString())) {
            object("%s: recorded %s, but the rules give %s".formatted(what, recorded, reckoned));
        }
    }

    void object(String finding) {
        findings.add("entry %d (%s): %s".formatted(entry, type(), finding));
    }
}
