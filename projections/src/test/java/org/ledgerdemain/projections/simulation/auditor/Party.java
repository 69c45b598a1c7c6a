package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The casters: what each is, and who serves whom. */
final class Party {
    private static final int USUAL_SCORE = 10;

    record Caster(String casterClass, List<String> lists, int level, int intelligence, int wisdom) {
        /** G2 and S1: the slots of this order that the level and scores are worth. */
        int slots(Rules rules, int order) {
            int ofClass = rules.lookUp(casterClass + "-slots", level, order - 1);
            if (rules.areGoblins() || (ofClass == 0 && rules.isOn("bonus-slots-need-class-slots"))) {
                return ofClass;
            }
            return ofClass
                    + rules.lookUp("bonus-slots", casterClass.equals("cleric") ? wisdom : intelligence, order - 1);
        }

        boolean reaches(Rules rules, int order) {
            return order == 0 || slots(rules, order) > 0;
        }

        Caster changedBy(JsonNode fields) {
            return new Caster(
                    casterClass,
                    lists,
                    fields.path("level").asInt(level),
                    fields.path("intelligence").asInt(intelligence),
                    fields.path("wisdom").asInt(wisdom));
        }
    }

    private final Map<String, Caster> casters = new HashMap<>();
    private final Map<String, String> masters = new HashMap<>();

    void follow(Deed deed) {
        deed.newcomers().forEach(this::add);
        switch (deed.type()) {
            case "ChangeLevel", "ChangeScores" ->
                casters.put(deed.caster(), get(deed.caster()).changedBy(deed.command()));
            case "TakeApprentice" -> masters.put(deed.text("apprentice"), deed.text("master"));
            case "ReleaseApprentice" -> masters.remove(deed.text("apprentice"));
            default -> {}
        }
    }

    Caster get(String id) {
        return casters.get(id);
    }

    boolean areMasterAndApprentice(String one, String other) {
        return one.equals(masters.get(other)) || other.equals(masters.get(one));
    }

    private void add(JsonNode sheet) {
        String casterClass = sheet.required("class").asText();
        List<String> usualLists = casterClass.equals("mage") ? List.of("mind", "matter") : List.of("divine");
        List<String> lists = sheet.has("lists") ? Deed.texts(sheet.get("lists")) : usualLists;
        casters.put(
                sheet.required("caster").asText(),
                new Caster(casterClass, lists, 1, USUAL_SCORE, USUAL_SCORE).changedBy(sheet));
    }
}
