package org.ledgerdemain.projections.audit;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.projections.entries.StepView;

/**
 * A roll or an override, followed through the versions of its entry. One that a correction keeps is still one deed.
 *
 * @param first the step that brought it
 * @param last the newest step that had it
 */
record Deed<T>(T what, StepView first, StepView last, EntryStatus status) {
    /** One entry may have two that are alike. */
    private record Nth<T>(T what, int place) {}

    static <T> List<Deed<T>> among(
            List<List<StepView>> versions, List<Step> standing, Function<Step, Stream<T>> finder) {
        List<T> stillThere = standing.stream().flatMap(finder).toList();
        var deeds = new LinkedHashMap<Nth<T>, Deed<T>>();
        for (List<StepView> version : versions) {
            var met = new HashMap<T, Integer>();
            for (StepView step : version) {
                finder.apply(step.asStep()).forEachOrdered(what -> {
                    int place = met.merge(what, 1, Integer::sum);
                    EntryStatus status = Collections.frequency(stillThere, what) >= place
                            ? EntryStatus.STANDING
                            : EntryStatus.STRUCK;
                    deeds.merge(
                            new Nth<>(what, place),
                            new Deed<>(what, step, step, status),
                            (old, same) -> new Deed<>(what, old.first, step, status));
                });
            }
        }
        return List.copyOf(deeds.values());
    }
}
