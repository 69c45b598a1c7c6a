package org.ledgerdemain.web.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Optional;

/** Writes what is new into a promised document, so that each of its lines stays as it is. */
final class Additions {
    private Additions() {}

    /** A value, or a list of values, is one line. So it stays as it was promised, even where it has since grown or been reworded. */
    static JsonNode to(JsonNode promised, JsonNode now) {
        if (promised.isObject() && now.isObject()) {
            return toObject(promised, now);
        }
        return promised.isArray() && promised.valueStream().anyMatch(JsonNode::isContainerNode)
                ? toList(promised, now)
                : promised;
    }

    /** New fields go before the last one, whose line has no comma. */
    private static JsonNode toObject(JsonNode promised, JsonNode now) {
        ObjectNode grown = JsonNodeFactory.instance.objectNode();
        for (Iterator<String> names = promised.fieldNames(); names.hasNext(); ) {
            String name = names.next();
            if (!names.hasNext()) {
                now.propertyStream()
                        .filter(field -> !promised.has(field.getKey()))
                        .forEach(field -> grown.set(field.getKey(), field.getValue()));
            }
            grown.set(name, to(promised.get(name), now.path(name)));
        }
        return promised.isEmpty() ? now : grown;
    }

    private static JsonNode toList(JsonNode promised, JsonNode now) {
        var fresh = new ArrayList<>(now.valueStream().toList());
        ArrayNode grown = JsonNodeFactory.instance.arrayNode();
        for (JsonNode item : promised) {
            Optional<JsonNode> same = fresh.stream()
                    .filter(it -> Breaks.nameOf(it).equals(Breaks.nameOf(item)))
                    .findFirst();
            same.ifPresent(fresh::remove);
            grown.add(to(item, same.orElse(item)));
        }
        return grown.addAll(fresh);
    }
}
