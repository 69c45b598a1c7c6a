package org.ledgerdemain.domain.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Step;

/** Corrections the slow and obvious way, sharing nothing with {@link Timeline}: one list, edited in place. */
final class NaiveHistory {
    /** The campaign after one step, or after an entry that stands for none. */
    record Point(int entry, Campaign before, Campaign after) {}

    private final List<Integer> order = new ArrayList<>();
    private final Map<Integer, List<Step>> steps = new HashMap<>();

    NaiveHistory(List<Entry> entries) {
        for (Entry entry : entries) {
            HistoryCorrected correction = entry.correction().orElse(null);
            Integer anchor = correction == null ? null : correction.insertedAfter();
            order.add(anchor == null ? order.size() : order.indexOf(anchor) + 1, entry.number());
            steps.put(entry.number(), correction == null ? List.of(entry.step()) : List.of());
            if (correction != null) {
                correction.amendments().forEach(amendment -> steps.put(amendment.entry(), amendment.asserted()));
            }
        }
    }

    List<Step> steps() {
        return order.stream().flatMap(entry -> steps.get(entry).stream()).toList();
    }

    List<Point> points() {
        var points = new ArrayList<Point>();
        Campaign state = Campaign.UNSTARTED;
        for (int entry : order) {
            if (steps.get(entry).isEmpty()) {
                points.add(new Point(entry, state, state));
            }
            for (Step step : steps.get(entry)) {
                Campaign after = state.evolve(step.events());
                points.add(new Point(entry, state, after));
                state = after;
            }
        }
        return points;
    }

    static Optional<Campaign> last(List<Point> points, Predicate<Point> condition) {
        return points.stream()
                .filter(condition)
                .reduce((earlier, later) -> later)
                .map(Point::after);
    }
}
