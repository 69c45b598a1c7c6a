package org.ledgerdemain.projections.rows;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;

/** Says which rows a timeline comes to. {@link ServiceLoader} finds each. When rows change their shape or words, raise {@link RowStore#VERSION}. */
public interface Projector {
    /** The rows that tell of these beats, which are whole trains. */
    default Stream<StoredRow> rowsOf(Game game, Timeline timeline, List<Beat> beats) {
        return Stream.empty();
    }

    /** The rows that tell of today's state. */
    default Stream<StoredRow> rowsOf(Campaign today) {
        return Stream.empty();
    }
}
