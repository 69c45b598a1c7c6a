package org.ledgerdemain.projections.journal;

import java.util.function.Function;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.story.Figure;

/** "Why is this so?": the entries that made a figure. For a purse or a debt it is a statement, with a running balance. */
public record Why(Figure figure, Paging paging) implements View<Page<Line>> {
    @Override
    public Page<Line> read(Reading reading) {
        if (figure.owner().filter(owner -> !reading.sees(owner)).isPresent()) {
            throw Reading.notFound("figure", figure.value());
        }
        return paging.of(LineRow.seen(reading, figure, paging.after()), Function.identity());
    }
}
