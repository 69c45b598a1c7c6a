package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** V6: the books that casters wrote. What is written in them is taken from the events, on trust. Who holds them is not. */
final class OwnBooks {
    private final Items items;
    private final Map<String, List<Item>> byWriter = new HashMap<>();

    OwnBooks(Items items) {
        this.items = items;
    }

    void follow(Deed deed) {
        if (!deed.type().equals("PlaceItem")) {
            deed.recorded("ItemPlaced").stream().filter(OwnBooks::isBook).forEach(this::open);
        }
        deed.recorded("SpellWritten")
                .forEach(event -> items.get(event.path("item").asText())
                        .write(event.path("spell").asText()));
    }

    boolean haveAtHand(String caster, String spell) {
        return byWriter.getOrDefault(caster, List.of()).stream().anyMatch(book -> book.offers(spell, caster));
    }

    static boolean isBook(JsonNode placed) {
        return placed.at("/design/kind").asText().equals("book");
    }

    private void open(JsonNode placed) {
        byWriter.computeIfAbsent(placed.path("holder").asText(), none -> new ArrayList<>())
                .add(items.place(placed.path("item").asText(), Item.designIn(placed)));
    }
}
