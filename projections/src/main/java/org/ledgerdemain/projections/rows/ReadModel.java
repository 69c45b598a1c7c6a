package org.ledgerdemain.projections.rows;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.story.Figure;

/** Which rows a timeline comes to. */
public interface ReadModel {
    /** Goes up whenever a row's shape or words change. A store of another version is rebuilt. */
    int version();

    /** The rows that tell of these beats, which are whole trains. Notes each figure that they touch. */
    Stream<Filed> rowsOf(Game game, Timeline timeline, List<Beat> beats, Set<Figure> touched);

    /** The rows of the things that may have changed along with these figures. */
    Stream<Filed> rowsOf(Game game, Campaign campaign, Set<Figure> touched);
}
