package org.ledgerdemain.projections.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.entries.JournalRow;
import org.ledgerdemain.projections.entries.Scene;
import org.ledgerdemain.projections.rows.Projector;
import org.ledgerdemain.projections.rows.StoredRow;
import org.ledgerdemain.projections.story.Telling;

/** Stores the words for each entry, and the lines that it adds to the history of each figure. */
public final class JournalProjector implements Projector {
    @Override
    public Stream<StoredRow> rowsOf(Game game, Timeline timeline, List<Beat> beats) {
        var rows = new ArrayList<StoredRow>();
        for (Scene scene : Scene.corrected(beats.stream()).toList()) {
            List<List<Telling>> tellings =
                    scene.beats().stream().map(beat -> Telling.of(game, beat)).toList();
            rows.add(StoredRow.of(
                    JournalRow.PROJECTION.name(),
                    JournalRow.of(game, timeline, scene, tellings).placed()));
            for (int i = 0; i < tellings.size(); i++) {
                LineRow.of(scene.beats().get(i), tellings.get(i))
                        .forEach(
                                (figure, lines) -> lines.forEach(line -> rows.add(StoredRow.of(figure.value(), line))));
            }
        }
        return rows.stream();
    }
}
