package org.ledgerdemain.projections.rows;

import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;

/**
 * One list of rows that is folded from the timeline, and kept in SQL.
 *
 * @param firstPlaceOf the least place that a row can have if it changes with this entry or a later one
 */
public record Projection<T>(String name, Class<T> type, IntToLongFunction firstPlaceOf, Fold<T> fold) {
    public interface Fold<T> {
        /** It may leave out the rows up to the place, which are not wanted. */
        Stream<Row<T>> rows(Game game, Beats beats, long after);
    }
}
