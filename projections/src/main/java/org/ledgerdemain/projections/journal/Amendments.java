package org.ledgerdemain.projections.journal;

import java.util.List;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;

/** All that an undo or a correction did, a page at a time. Any other entry has none. A page is short by those that the reader does not see. */
public record Amendments(int entry, Paging paging) implements View<Page<AmendmentView>> {
    @Override
    public Page<AmendmentView> read(Reading reading) {
        Journal.Found found = Journal.found(reading, entry);
        Timeline timeline = reading.vantage().timeline();
        List<Amendment> all = timeline.chronicle()
                .entry(entry)
                .correction()
                .map(HistoryCorrected::amendments)
                .orElse(List.of());
        int from = (int) Math.min(paging.after(), all.size());
        int to = Math.min(from + paging.limit(), all.size());
        List<Amendment> done = all.subList(from, to);
        return new Page<>(
                done.isEmpty()
                        ? List.of()
                        : EntryViews.of(reading)
                                .amendments(found, done, ToldCorrection.tell(reading.game(), timeline, entry, done)),
                to < all.size() ? Long.valueOf(to) : null);
    }
}
