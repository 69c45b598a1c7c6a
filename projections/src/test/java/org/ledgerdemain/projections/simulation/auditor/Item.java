package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** C19: one magic item, with what is left of it and who has it. */
final class Item {
    private static final String NOBODY = "";

    /** The command that placed it, or the like for one that a caster made. */
    private final JsonNode design;

    private final List<String> spells;
    private OptionalInt charges;
    private String owner;
    private String holder;
    private boolean gone;

    Item(JsonNode design) {
        this.design = design;
        spells = new ArrayList<>(Deed.texts(design.path("spells")));
        charges = optional(design.path("charges"));
        holder = design.path("holder").asText(NOBODY);
        owner = holder;
    }

    /** What an ItemPlaced says of it, in the fields of a PlaceItem. */
    static ObjectNode designIn(JsonNode placed) {
        ObjectNode design = placed.path("design").deepCopy();
        return design.set("holder", placed.get("holder"));
    }

    /** S11: only a gift changes the owner, and what has none belongs to whoever recovers it. */
    void follow(Deed deed) {
        JsonNode command = deed.command();
        switch (deed.type()) {
            case "UseItem" -> use(deed);
            case "SetCharges" -> charges = command.has("charges") ? optional(command.get("charges")) : charges;
            case "GiveItem" -> {
                holder = deed.text("to");
                owner = holder;
            }
            case "LendItem" -> holder = deed.text("to");
            case "StealItem" -> holder = command.path("thief").asText(NOBODY);
            case "HideItem", "LoseItem" -> holder = NOBODY;
            case "RecoverItem" -> {
                holder = command.path("by").asText(owner);
                owner = owner.equals(NOBODY) ? holder : owner;
            }
            case "DestroyItem" -> gone = true;
            case "BeginCopying" -> copy(deed);
            default -> {}
        }
        JsonNode moved = deed.first("ItemMoved");
        if (moved.has("party")) {
            deed.expect("holder of " + deed.text("item"), moved.get("party").asText(), holder);
        }
    }

    /** The spell that a use casts, which need not be named if it is the only one. Empty if there is none. */
    String spellOf(Deed use) {
        return use.command().path("spell").asText(spells.isEmpty() ? "" : spells.get(0));
    }

    OptionalInt level() {
        return optional(design.path("level"));
    }

    String duration() {
        return design.path("duration").asText();
    }

    boolean isScrollWith(String spell, String heldBy) {
        return is("scroll") && offers(spell, heldBy);
    }

    boolean offers(String spell, String heldBy) {
        return !gone && holder.equals(heldBy) && spells.contains(spell);
    }

    void write(String spell) {
        spells.add(spell);
    }

    boolean isListed(Party party) {
        List<String> keepers =
                Stream.of(owner, holder).filter(who -> !who.equals(NOBODY)).toList();
        return !gone && (keepers.isEmpty() || !keepers.stream().allMatch(party::isDeadNpc));
    }

    String inWords() {
        return "held by %s, owned by %s, spells %s, charges %s"
                .formatted(
                        holder.equals(NOBODY) ? "nobody" : holder,
                        owner.equals(NOBODY) ? "nobody" : owner,
                        spells,
                        charges.isPresent() ? String.valueOf(charges.getAsInt()) : "not counted");
    }

    private void use(Deed deed) {
        String spell = spellOf(deed);
        if (gone) {
            deed.object(deed.text("item") + " is used up or destroyed");
        }
        int cost = is("potion") || is("scroll") ? 0 : costOf(spell);
        // The event holds what a use costs, even for a wand with no count.
        deed.expect("cost in charges", deed.first("ItemUsed").path("spent").asInt(), cost);
        if (charges.isPresent()) {
            if (cost > charges.getAsInt() && !deed.isOverridden()) {
                deed.object(deed.text("item") + " has too few charges left: " + charges.getAsInt());
            }
            // C11: an override takes what there is.
            charges = OptionalInt.of(Math.max(0, charges.getAsInt() - cost));
        }
        if (is("scroll")) {
            spells.remove(spell);
        }
        gone |= is("potion") || (is("scroll") && spells.isEmpty());
        deed.expect("used up", deed.first("ItemMoved").path("how").asText().equals("used"), gone);
    }

    /** V7: the spell vanishes from a scroll as the work begins, and a book keeps it. */
    private void copy(Deed deed) {
        String spell = deed.text("spell");
        boolean erased = is("scroll") && spells.remove(spell);
        deed.expect(
                "spells erased",
                deed.recorded("SpellErased").stream()
                        .map(event -> event.path("spell").asText() + " from "
                                + event.path("item").asText())
                        .toList(),
                erased ? List.of(spell + " from " + deed.text("item")) : List.of());
        gone |= erased && spells.isEmpty();
        deed.expect("used up", deed.first("ItemMoved").path("how").asText().equals("used"), gone);
    }

    private int costOf(String spell) {
        return Deed.each(design.path("costs"))
                .filter(cost -> cost.required("spell").asText().equals(spell))
                .mapToInt(cost -> cost.required("charges").asInt())
                .findFirst()
                .orElse(1);
    }

    private boolean is(String kind) {
        return design.required("kind").asText().equals(kind);
    }

    private static OptionalInt optional(JsonNode number) {
        return number.isNumber() ? OptionalInt.of(number.asInt()) : OptionalInt.empty();
    }
}
