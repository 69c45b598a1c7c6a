package org.ledgerdemain.projections.rows;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;

/** The beats that one query sees. A page of debts asks for the same recent ones for each debt, so those are folded once. */
public final class Beats {
    /** Each beat holds a state of the campaign, so a longer run is not kept. */
    static final int LONGEST_KEPT = 512;

    private final Vantage vantage;
    private int keptFrom = -1;
    private List<Beat> kept = List.of();

    Beats(Vantage vantage) {
        this.vantage = vantage;
    }

    public Timeline timeline() {
        return vantage.timeline();
    }

    /** From the train of this entry on. */
    public Stream<Beat> from(int root) {
        if (timeline().size() - root > LONGEST_KEPT) {
            return vantage.beatsFrom(root);
        }
        if (root != keptFrom) {
            kept = vantage.beatsFrom(root).toList();
            keptFrom = root;
        }
        return kept.stream();
    }
}
