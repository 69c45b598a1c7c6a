package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** V2: one spell in one slot. */
record Copy(String spell, boolean reversed) {
    static Copy in(JsonNode recorded) {
        return new Copy(
                recorded.path("spell").asText(), recorded.path("reversed").asBoolean());
    }

    /** A command lists a spell once for each copy, and once more among the reversed for each that is. */
    static List<Copy> named(JsonNode spells, JsonNode reversed) {
        var toReverse = new ArrayList<>(Deed.texts(reversed));
        var copies = new ArrayList<Copy>();
        for (String spell : Deed.texts(spells)) {
            copies.add(new Copy(spell, toReverse.remove(spell)));
        }
        return copies;
    }

    String inWords() {
        return reversed ? spell + " in reverse" : spell;
    }
}
