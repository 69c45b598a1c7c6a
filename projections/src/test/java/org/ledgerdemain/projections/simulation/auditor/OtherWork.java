package org.ledgerdemain.projections.simulation.auditor;

import java.util.HashMap;
import java.util.Map;

/** C20: work that costs and takes what its command says. */
final class OtherWork {
    private final Purses purses;
    private final Map<String, Terms> projects = new HashMap<>();

    OtherWork(Purses purses) {
        this.purses = purses;
    }

    void follow(Deed deed) {
        if (deed.type().equals("BeginWork")) {
            var terms = new Terms(deed.command().path("cost").asLong(), deed.number("days") * Hourglass.DAY);
            terms.charge(deed, deed.text("project"), deed.first("WorkBegun"), purses);
            projects.put(deed.text("project"), terms);
        }
    }

    void report(Map<String, String> figures) {
        projects.forEach((id, terms) -> terms.report(id, figures));
    }
}
