package org.ledgerdemain.domain.history;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.secrecy.Source;

/** An entry and all that were inserted behind it, folded in the order of the game. */
record Train(int root, List<Beat> beats, Campaign after) {

    /** Nothing, past the newest entry. */
    static @Nullable Train of(Chronicle chronicle, int root, Campaign before) {
        if (root > chronicle.size()) {
            return null;
        }
        var beats = new ArrayList<Beat>(1);
        Campaign state = before;
        for (int number : chronicle.trainOf(root)) {
            List<Step> steps = chronicle.stepsOf(number);
            if (steps.isEmpty()) {
                beats.add(new Beat(Beat.place(root, beats.size() + 1), chronicle.entry(number), null, state, state));
            }
            for (Step step : steps) {
                Source source = chronicle.sourceOf(number, step.command());
                Campaign after = step.applyTo(state, source, chronicle.toldBefore(source));
                var beat = new Beat(
                        Beat.place(root, beats.size() + 1), chronicle.entry(number), step, state, after, source);
                beats.add(beat);
                state = beat.after();
            }
        }
        return new Train(root, beats, state);
    }
}
