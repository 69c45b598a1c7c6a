package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** C10: the rulebook, as the commands so far have left it. */
final class Rules {
    private final Map<String, JsonNode> settings = new HashMap<>();
    private final Map<String, JsonNode> spells = new HashMap<>();
    private String system = "";

    void follow(Deed deed) {
        switch (deed.type()) {
            case "StartCampaign" -> {
                system = deed.command().at("/rulebook/system").asText();
                adopt(deed.command().required("rulebook"));
            }
            case "ChangeRules" -> adopt(deed.command().required("changes"));
            case "DefineSpell" -> spells.put(deed.text("spell"), deed.command());
            default -> {}
        }
    }

    /** The options, numbers and tables of this moment, for a project to keep. */
    Rules frozen() {
        var copy = new Rules();
        copy.settings.putAll(settings);
        return copy;
    }

    boolean areGoblins() {
        return system.equals("goblins-and-greatswords");
    }

    boolean isOn(String option) {
        return settings.get(option).asBoolean();
    }

    long number(String key) {
        return settings.get(key).asLong();
    }

    /** From the nearest row at or below the level or score, and 0 if there is none. */
    int lookUp(String table, int levelOrScore, int column) {
        for (int row = levelOrScore; row >= 0; row--) {
            JsonNode numbers = settings.get(table).get(String.valueOf(row));
            if (numbers != null) {
                return numbers.required(column).asInt();
            }
        }
        return 0;
    }

    int orderOf(String spell) {
        return spells.get(spell).required("order").asInt();
    }

    List<String> listsOf(String spell) {
        return Deed.texts(spells.get(spell).required("lists"));
    }

    private void adopt(JsonNode book) {
        for (String section : List.of("options", "numbers", "tables")) {
            book.path(section).properties().forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
        }
        book.path("spells").forEach(spell -> spells.put(spell.required("spell").asText(), spell));
    }
}
