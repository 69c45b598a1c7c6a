package org.ledgerdemain.projections.journal;

import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.entries.AmendmentView;
import org.ledgerdemain.projections.entries.ToldCorrection;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** What corrections did. */
public final class Amendments implements QueryHandlers {
    /** All that an undo or a correction did, a page at a time. Any other entry has none. A page is short by those that the reader does not see. */
    public record ListAmendments(int entry, Paging paging) implements Query<Page<AmendmentView>> {}

    @QueryHandler
    Page<AmendmentView> handle(ListAmendments query, QueryContext context) {
        Journal.Found found = Journal.found(context, query.entry());
        Timeline timeline = context.vantage().timeline();
        List<Amendment> all = timeline.chronicle()
                .entry(query.entry())
                .correction()
                .map(HistoryCorrected::amendments)
                .orElse(List.of());
        int from = (int) Math.min(query.paging().after(), all.size());
        int to = Math.min(from + query.paging().limit(), all.size());
        List<Amendment> done = all.subList(from, to);
        return new Page<>(
                done.isEmpty()
                        ? List.of()
                        : Journal.viewsIn(context)
                                .amendments(
                                        found.row(),
                                        done,
                                        ToldCorrection.tell(context.game(), timeline, query.entry(), done)),
                to < all.size() ? Long.valueOf(to) : null);
    }
}
