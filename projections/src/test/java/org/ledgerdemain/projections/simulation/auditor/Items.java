package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** C19: every magic item that was ever placed. */
final class Items {
    private final Party party;
    private final Map<String, Item> items = new HashMap<>();

    Items(Party party) {
        this.party = party;
    }

    void follow(Deed deed) {
        if (deed.type().equals("PlaceItem")) {
            place(deed.text("item"), deed.command());
        } else if (deed.command().has("item") && !deed.type().equals("BeginCrafting")) {
            get(deed.text("item")).follow(deed);
        }
    }

    /** The design has the fields of a PlaceItem. */
    Item place(String id, JsonNode design) {
        var item = new Item(design);
        items.put(id, item);
        return item;
    }

    Item get(String id) {
        return items.get(id);
    }

    boolean holdsScrollWith(String caster, String spell) {
        return items.values().stream().anyMatch(item -> item.isScrollWith(spell, caster));
    }

    void report(Map<String, String> figures) {
        items.forEach((id, item) -> {
            if (item.isListed(party)) {
                figures.put("item " + id, item.inWords());
            }
        });
    }
}
