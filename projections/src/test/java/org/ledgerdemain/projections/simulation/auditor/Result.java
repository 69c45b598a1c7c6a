package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/** What a research roll comes to. */
enum Result {
    SUCCEEDED,
    FAILED,
    BARRED;

    /** C6: the die that the command holds, which must be the one in its events. */
    static int die(Deed deed, int sides) {
        int roll = (int) deed.number("roll");
        JsonNode rolled = deed.first("DieRolled");
        deed.expect("die", rolled.path("roll") + " on a d" + rolled.path("sides"), roll + " on a d" + sides);
        if (roll < 1 || roll > sides) {
            deed.object("a d" + sides + " has no " + roll);
        }
        return roll;
    }

    void check(Deed deed) {
        List<String> recorded = Stream.of("ResearchSucceeded", "ResearchFailed", "SpellBarred")
                .filter(type -> !deed.recorded(type).isEmpty())
                .toList();
        deed.expect(
                "result of " + deed.text("research"),
                recorded,
                switch (this) {
                    case SUCCEEDED -> List.of("ResearchSucceeded");
                    case FAILED -> List.of("ResearchFailed");
                    case BARRED -> List.of("ResearchFailed", "SpellBarred");
                });
    }
}
