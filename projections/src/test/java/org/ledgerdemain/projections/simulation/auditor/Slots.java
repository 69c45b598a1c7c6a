package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Each caster's slots: what the tables grant, what the day has brought, and what casting has taken. */
final class Slots {
    private static final int ORDERS = 9;
    private static final int ALWAYS_RECORDED = 6;
    static final String READ_MAGIC = "read-magic";

    /** Each array has a place for the orders 1 to 9. */
    private static final class Day {
        final int[] granted = new int[ORDERS];
        final int[] today = new int[ORDERS];
        final int[] spent = new int[ORDERS];
        int[] recordedGrant = new int[ORDERS];

        int left(int order) {
            return Math.max(0, today[order - 1] - spent[order - 1]);
        }

        void rest() {
            System.arraycopy(granted, 0, today, 0, ORDERS);
            Arrays.fill(spent, 0);
        }
    }

    private final Rules rules;
    private final Party party;
    private final Map<String, Day> days = new HashMap<>();
    private final Map<String, String> held = new HashMap<>();

    /** The slots that the rules take for the command at hand. */
    private final List<String> taken = new ArrayList<>();

    private final Set<String> changed = new HashSet<>();

    Slots(Rules rules, Party party) {
        this.rules = rules;
        this.party = party;
    }

    void follow(Deed deed, boolean dawn) {
        changed.clear();
        deed.newcomers().forEach(sheet -> welcome(sheet.required("caster").asText()));
        switch (deed.type()) {
            case "ChangeLevel", "ChangeScores" -> grant(deed.caster());
            case "ChangeRules", "ImportFiles" -> days.keySet().forEach(this::grant);
            case "EnterCaster" -> carryOver(deed);
            case "PrepareSpell" -> {
                pay(deed, deed.text("spell"));
                held.put(deed.caster(), deed.text("spell"));
            }
            case "CastSpell" -> cast(deed, deed.text("spell"));
            case "DisruptCasting" -> pay(deed, deed.text("spell"));
            case "ReadScroll" -> cast(deed, READ_MAGIC);
            case "BreakConcentration", "RecordDeath" -> held.remove(deed.caster());
            default -> {}
        }
        if (dawn) {
            List<String> unrested = Deed.texts(deed.command().path("unrested"));
            days.keySet().stream().filter(caster -> !unrested.contains(caster)).forEach(this::wake);
        }
        check(deed);
    }

    /** Whose slots the command at hand changes. */
    Set<String> changed() {
        return changed;
    }

    int today(String caster, int order) {
        return days.get(caster).today[order - 1];
    }

    /** V2: what is left to a caster who memorizes is their uncast copies. */
    void report(Map<String, String> figures, Copies copies) {
        days.forEach((caster, day) -> IntStream.rangeClosed(1, ORDERS)
                .filter(order -> day.today[order - 1] > 0)
                .forEach(order -> figures.put(
                        "slots of " + caster + ", order " + order,
                        (castsCopies(caster) ? copies.left(caster, order) : day.left(order)) + " of "
                                + day.today[order - 1])));
    }

    /** V4 and V11. */
    boolean castsCopies(String caster) {
        return rules.areVancian() && !party.isNpc(caster);
    }

    private void welcome(String caster) {
        days.put(caster, new Day());
        grant(caster);
        days.get(caster).rest();
    }

    /** C7: a loss counts at once, and a gain waits for a rested dawn. */
    private void grant(String caster) {
        Day day = days.get(caster);
        for (int i = 0; i < ORDERS; i++) {
            int due = party.get(caster).slots(rules, i + 1);
            if (due != day.granted[i]) {
                changed.add(caster);
            }
            day.granted[i] = due;
            day.today[i] = Math.min(day.today[i], due);
        }
    }

    /** C12. */
    private void carryOver(Deed deed) {
        for (JsonNode spent : deed.command().path("slotsSpent")) {
            for (int i = 0; i < spent.required("count").asInt(); i++) {
                take(deed.caster(), spent.required("order").asInt());
            }
        }
        if (deed.command().has("held")) {
            held.put(deed.caster(), deed.text("held"));
        }
    }

    /** C1 and S6. */
    private void wake(String caster) {
        Day day = days.get(caster);
        day.rest();
        if (held.containsKey(caster) && rules.isOn("held-spell-takes-new-slot")) {
            int order = rules.orderOf(held.get(caster));
            if (day.left(order) > 0) {
                take(caster, order);
            }
        }
    }

    /** S4: a held spell was paid for when it was prepared. */
    private void cast(Deed deed, String spell) {
        if (!held.remove(deed.caster(), spell)) {
            pay(deed, spell);
        }
    }

    /** G4, S4, C11 and C18. */
    private void pay(Deed deed, String spell) {
        int own = rules.orderOf(spell);
        if (own == 0 || castsCopies(deed.caster())) {
            return;
        }
        int highest = rules.areGoblins() && rules.isOn("higher-slot-pays") ? ORDERS : own;
        for (int order = own; order <= highest; order++) {
            if (days.get(deed.caster()).left(order) > 0) {
                take(deed.caster(), order);
                return;
            }
        }
        if (!deed.isOverridden()) {
            deed.object(deed.caster() + " has no slot left for " + spell);
        }
    }

    private void take(String caster, int order) {
        days.get(caster).spent[order - 1]++;
        taken.add(caster + " order " + order);
    }

    private void check(Deed deed) {
        deed.expect(
                "slots spent",
                deed.recorded("SlotSpent").stream()
                        .map(event -> event.path("caster").asText() + " order " + event.path("order"))
                        .sorted()
                        .toList(),
                taken.stream().sorted().toList());
        taken.clear();
        for (JsonNode event : deed.recorded("SlotsGranted")) {
            int[] slots =
                    Deed.each(event.path("slots")).mapToInt(JsonNode::asInt).toArray();
            days.get(event.path("caster").asText()).recordedGrant =
                    Arrays.copyOf(slots, Math.max(ORDERS, slots.length));
        }
        days.forEach((caster, day) -> {
            if (!Arrays.equals(day.recordedGrant, day.granted)) {
                deed.expect("slots granted to " + caster, inWords(day.recordedGrant), inWords(day.granted));
                // So that a wrong grant is named once, and not at every entry after it.
                day.recordedGrant = day.granted.clone();
            }
        });
    }

    private static String inWords(int[] slots) {
        int length = slots.length;
        while (length > ALWAYS_RECORDED && slots[length - 1] == 0) {
            length--;
        }
        return Arrays.toString(Arrays.copyOf(slots, length));
    }
}
