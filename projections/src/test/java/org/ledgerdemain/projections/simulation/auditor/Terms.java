package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** What a project costs, without fees, and how long it takes. */
record Terms(long price, long hours) {
    static long sum(JsonNode begun, String column) {
        return Deed.each(begun.path("receipt").path(column))
                .mapToLong(term -> term.path("value").asLong())
                .sum();
    }

    /** Holds the event's receipt to these terms, and takes the price. C12: a project that a caster joins with is paid for. */
    void charge(Deed deed, String project, JsonNode begun, Purses purses) {
        deed.expect("price of " + project, sum(begun, "price"), price);
        deed.expect("hours of " + project, sum(begun, "time"), hours);
        if (!deed.type().equals("EnterCaster")) {
            purses.spend(deed.caster(), price);
        }
    }

    void report(String project, Map<String, String> figures) {
        figures.put("terms of " + project, price + " for " + hours + " hours");
    }
}
