package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The casters: what each is, and who serves whom. */
final class Party {
    private static final int USUAL_SCORE = 10;

    /** C23: an NPC of level 0 has the slots that the GM noted, from order 1 up. */
    record Caster(
            String casterClass, List<String> lists, List<Integer> noted, int level, int intelligence, int wisdom) {
        /** G2, S1 and V1: the slots of this order that the level and scores are worth. */
        int slots(Rules rules, int order) {
            if (level == 0) {
                return order <= noted.size() ? noted.get(order - 1) : 0;
            }
            int ofClass = rules.lookUp(casterClass + "-slots", level, order - 1);
            if (rules.areGoblins()
                    || (ofClass == 0 && (rules.areVancian() || rules.isOn("bonus-slots-need-class-slots")))) {
                return ofClass;
            }
            return ofClass
                    + rules.lookUp("bonus-slots", rules.isDivine(casterClass) ? wisdom : intelligence, order - 1);
        }

        boolean reaches(Rules rules, int order) {
            return order == 0 || slots(rules, order) > 0;
        }

        /** C17: with no level, the lowest that reaches the highest slot. */
        int castingLevel(Rules rules) {
            if (level > 0) {
                return level;
            }
            int highest = IntStream.rangeClosed(1, noted.size())
                    .filter(order -> reaches(rules, order))
                    .max()
                    .orElse(0);
            return rules.lowestLevel(casterClass, highest).orElse(1);
        }

        Caster changedBy(JsonNode fields) {
            return new Caster(
                    casterClass,
                    lists,
                    noted,
                    fields.path("level").asInt(level),
                    fields.path("intelligence").asInt(intelligence),
                    fields.path("wisdom").asInt(wisdom));
        }
    }

    private final Map<String, Caster> casters = new HashMap<>();
    private final Map<String, String> masters = new HashMap<>();
    private final Set<String> npcs = new HashSet<>();
    private final Set<String> dead = new HashSet<>();
    private final Set<String> retired = new HashSet<>();

    void follow(Deed deed) {
        deed.newcomers().forEach(this::add);
        switch (deed.type()) {
            case "ChangeLevel", "ChangeScores" ->
                casters.put(deed.caster(), get(deed.caster()).changedBy(deed.command()));
            case "TakeApprentice" -> masters.put(deed.text("apprentice"), deed.text("master"));
            case "ReleaseApprentice" -> masters.remove(deed.text("apprentice"));
            case "RecordDeath" -> dead.add(deed.caster());
            case "RetireCaster" -> retired.add(deed.caster());
            case "ReviveCaster" -> {
                dead.remove(deed.caster());
                retired.remove(deed.caster());
            }
            default -> {}
        }
    }

    Caster get(String id) {
        return casters.get(id);
    }

    boolean isNpc(String id) {
        return npcs.contains(id);
    }

    /** C8: neither dead nor retired. */
    boolean canAct(String id) {
        return !dead.contains(id) && !retired.contains(id);
    }

    boolean isDeadNpc(String id) {
        return npcs.contains(id) && dead.contains(id);
    }

    boolean areMasterAndApprentice(String one, String other) {
        return one.equals(masters.get(other)) || other.equals(masters.get(one));
    }

    private void add(JsonNode sheet) {
        String casterClass = sheet.required("class").asText();
        List<String> usualLists = casterClass.equals("mage") ? List.of("mind", "matter") : List.of("divine");
        List<String> lists = sheet.has("lists") ? Deed.texts(sheet.get("lists")) : usualLists;
        List<Integer> noted =
                Deed.each(sheet.path("slots")).map(JsonNode::asInt).toList();
        String id = sheet.required("caster").asText();
        casters.put(
                id,
                new Caster(casterClass, lists, noted, noted.isEmpty() ? 1 : 0, USUAL_SCORE, USUAL_SCORE)
                        .changedBy(sheet));
        if (sheet.path("npc").asBoolean()) {
            npcs.add(id);
        }
    }
}
