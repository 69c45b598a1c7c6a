package org.ledgerdemain.web.forms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.uri.QueryStringDecoder;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;

/** What was typed into a form, by dotted name, such as {@code assistants.0.caster}. */
public record FormData(Map<String, List<String>> values) {
    public static final FormData NOTHING = new FormData(Map.of());
    private static final int MOST_VALUES = 20_000;

    public static FormData parse(String encoded) {
        try {
            return new FormData(new QueryStringDecoder(encoded, UTF_8, false, MOST_VALUES).parameters());
        } catch (IllegalArgumentException | IllegalStateException badEscapeOrNotUtf8) {
            throw new InvalidField("The form", "was not sent as a browser sends it");
        }
    }

    /** Names and values in turn. A null value is left out. */
    public static FormData of(@Nullable Object... pairs) {
        FormData typed = NOTHING;
        for (int i = 0; i < pairs.length; i += 2) {
            typed = typed.with(String.valueOf(pairs[i]), pairs[i + 1]);
        }
        return typed;
    }

    /** What would have to be typed to get this command. */
    public static FormData from(JsonNode command) {
        var values = new LinkedHashMap<String, List<String>>();
        command.properties().forEach(field -> flatten(field.getKey(), field.getValue(), values));
        return new FormData(values);
    }

    /** The last value, since a ticked box follows its hidden "false". Empty if there is none. */
    public String get(String name) {
        List<String> all = values.getOrDefault(name, List.of());
        return all.isEmpty() ? "" : all.get(all.size() - 1).strip();
    }

    public @Nullable String orNull(String name) {
        return get(name).isEmpty() ? null : get(name);
    }

    public @Nullable Integer number(String name) {
        return get(name).matches("\\d{1,9}") ? Integer.valueOf(get(name)) : null;
    }

    public List<String> all(String name) {
        return values.getOrDefault(name, List.of()).stream()
                .filter(value -> !value.isBlank())
                .toList();
    }

    public boolean isBlank() {
        return values.values().stream()
                .flatMap(List::stream)
                .allMatch(value -> value.isBlank() || value.equals("false"));
    }

    public FormData with(String name, @Nullable Object value) {
        var changed = new LinkedHashMap<>(values);
        changed.compute(
                name,
                (same, old) -> value == null ? null : List.of(value instanceof Id id ? id.value() : value.toString()));
        return new FormData(changed);
    }

    public FormData without(String... names) {
        var changed = new LinkedHashMap<>(values);
        changed.keySet()
                .removeIf(key -> Arrays.stream(names).anyMatch(name -> key.equals(name) || key.startsWith(name + ".")));
        return new FormData(changed);
    }

    /** These values, and those of a part under its name. */
    public FormData plus(String name, FormData part) {
        var joined = new LinkedHashMap<>(values);
        part.values.forEach((key, value) -> joined.put(name + "." + key, value));
        return new FormData(joined);
    }

    public FormData plus(FormData more) {
        var joined = new LinkedHashMap<>(values);
        joined.putAll(more.values);
        return new FormData(joined);
    }

    public FormData withRows(String name, List<FormData> rows) {
        FormData typed = without(name);
        for (int i = 0; i < rows.size(); i++) {
            typed = typed.plus(name + "." + i, rows.get(i));
        }
        return typed;
    }

    public FormData under(String name) {
        var part = new LinkedHashMap<String, List<String>>();
        values.forEach((key, value) -> {
            if (key.startsWith(name + ".")) {
                part.put(key.substring(name.length() + 1), value);
            }
        });
        return new FormData(part);
    }

    /** The parts under a name that are known by a number. */
    public SortedMap<Integer, FormData> numbered(String name) {
        var parts = new TreeMap<Integer, FormData>();
        under(name).values.forEach((key, value) -> {
            String[] path = key.split("\\.", 2);
            if (path.length == 2 && path[0].matches("\\d{1,9}")) {
                parts.computeIfAbsent(Integer.valueOf(path[0]), first -> new FormData(new LinkedHashMap<>()))
                        .values
                        .put(path[1], value);
            }
        });
        Check.size(name, parts.keySet(), 0, Limits.LIST_ITEMS);
        return parts;
    }

    public List<FormData> rows(String name) {
        return numbered(name).values().stream().filter(row -> !row.isBlank()).toList();
    }

    public String encoded() {
        var query = new QueryStringEncoder("");
        values.forEach((name, all) -> all.forEach(value -> query.addParam(name, value)));
        return query.toString();
    }

    private static void flatten(String name, JsonNode node, Map<String, List<String>> values) {
        if (FormFields.isCarriedWhole(name)) {
            values.put(name, List.of(node.toString()));
        } else if (node.isObject()) {
            node.properties().forEach(field -> flatten(name + "." + field.getKey(), field.getValue(), values));
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                flatten(node.get(i).isContainerNode() ? name + "." + i : name, node.get(i), values);
            }
        } else {
            values.computeIfAbsent(name, first -> new ArrayList<>()).add(node.asText());
        }
    }
}
