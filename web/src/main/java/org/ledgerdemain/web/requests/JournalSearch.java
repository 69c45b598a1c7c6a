package org.ledgerdemain.web.requests;

import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.journal.Search;

/** A search of the journal. Here {@code session} picks that game session's entries, and names no moment. */
public record JournalSearch(Viewpoint viewpoint, Search search) {
    public static JournalSearch of(RequestContext request) {
        return new JournalSearch(
                request.at(request.query().moment("entry", "day").orElse(Moment.NOW)),
                request.query().search());
    }
}
