package org.ledgerdemain.application.imports;

import java.util.List;

/**
 * A column that a reader looks for.
 *
 * @param headings its usual names, the surest first
 * @param needed whether the user is asked for it when no heading is known
 */
record Column(String name, List<String> headings, boolean needed) {
    static Column needed(String name, String... headings) {
        return new Column(name, List.of(headings), true);
    }

    static Column optional(String name, String... headings) {
        return new Column(name, List.of(headings), false);
    }

    String question() {
        return "column." + name;
    }
}
