package org.ledgerdemain.projections.rows;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Vantage;

/** The rows of one campaign at one vantage. */
public interface Rows {
    /** The rows after a place, in order. They are read as they are asked for. */
    <T> Stream<Row<T>> after(Projection<T> projection, long place);

    /** With no database. */
    static Rows folded(Game game, Vantage vantage) {
        var beats = new Beats(vantage);
        return new Rows() {
            @Override
            public <T> Stream<Row<T>> after(Projection<T> projection, long place) {
                return projection.fold().rows(game, beats, place).filter(row -> row.place() > place);
            }
        };
    }
}
