package org.ledgerdemain.projections.rows;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Vantage;

/**
 * One list of rows.
 *
 * @param stored whether the rows in SQL, which are today's, also hold for this vantage
 * @param fold the same rows, worked out from the timeline for any vantage
 */
public record Shelf<T>(String name, Class<T> type, Predicate<Vantage> stored, Fold<T> fold) {
    public interface Fold<T> {
        /** It may leave out the rows up to the place, which are not wanted. */
        Stream<Row<T>> rows(Game game, Vantage vantage, long after);
    }
    /** A shelf of things as they stand at a moment. */
    public static <T> Shelf<T> ofState(String name, Class<T> type, Function<Campaign, Stream<Row<T>>> rows) {
        return new Shelf<>(name, type, Vantage::isAtEnd, (game, vantage, after) -> rows.apply(vantage.campaign()));
    }

    public Filed file(Row<T> row) {
        return new Filed(new Filed.Address(name, row.place()), row.body());
    }
}
