package org.ledgerdemain.projections.rows;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Vantage;

/** The rows of one campaign at one vantage. */
public interface Rows {
    /** The rows after a place, in order. They are read as they are asked for. */
    <T> Stream<Row<T>> after(Shelf<T> shelf, long place);

    default <T> Stream<T> all(Shelf<T> shelf) {
        return after(shelf, 0).map(Row::body);
    }

    default <T> Optional<T> at(Shelf<T> shelf, long place) {
        return after(shelf, place - 1)
                .findFirst()
                .filter(row -> row.place() == place)
                .map(Row::body);
    }

    /** With no database: every shelf is folded from the timeline. */
    static Rows folded(Game game, Vantage vantage) {
        return new Rows() {
            @Override
            public <T> Stream<Row<T>> after(Shelf<T> shelf, long place) {
                return shelf.fold().rows(game, vantage, place).filter(row -> row.place() > place);
            }
        };
    }
}
