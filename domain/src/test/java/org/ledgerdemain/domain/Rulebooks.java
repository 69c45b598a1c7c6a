package org.ledgerdemain.domain;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The rulebook files, for tests of a module that reads no YAML itself. */
public final class Rulebooks {
    private static final Map<String, Rulebook> READ = new ConcurrentHashMap<>();

    private Rulebooks() {}

    public static Rulebook of(String system) {
        return READ.computeIfAbsent(system, id -> blank(id).with(changesIn(id)));
    }

    /** What a rulebook file sets. For a preset, that is what it changes. */
    public static RuleChanges changesIn(String file) {
        var yaml = YAMLMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .addMixIn(SpellId.class, AsText.class)
                .addMixIn(SpellDuration.class, AsText.class)
                .addMixIn(Order.class, AsNumber.class)
                .build();
        try {
            return yaml.readValue(
                    Rulebooks.class.getResourceAsStream("/rulebooks/" + file + ".yaml"), RuleChanges.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Rulebook blank(String system) {
        return new Rulebook(system, "", "", Map.of(), Map.of(), Map.of(), Map.of(), List.of());
    }

    abstract static class AsText {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        AsText(String value) {}
    }

    abstract static class AsNumber {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        AsNumber(int value) {}
    }
}
