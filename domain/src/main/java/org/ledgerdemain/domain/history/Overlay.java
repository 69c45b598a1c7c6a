package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.pcollections.ConsPStack;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PSortedMap;
import org.pcollections.PStack;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;

/**
 * All the corrections up to some entry, ready to be laid over the entries.
 *
 * @param inserts for each entry, those that were put after it, newest first
 * @param reach for a correction, the earliest entry that it or any later one disturbs
 */
record Overlay(
        PMap<Integer, Revised> revised,
        PMap<Integer, PStack<Integer>> inserts,
        Reversals reversals,
        PSortedMap<Integer, Integer> reach) {
    record Revised(List<Step> steps, PVector<Integer> by) {}

    static final Overlay NONE =
            new Overlay(HashTreePMap.empty(), HashTreePMap.empty(), Reversals.NONE, TreePMap.empty());

    Overlay plus(int number, HistoryCorrected correction, int earliest) {
        PMap<Integer, Revised> steps = revised;
        for (Amendment amendment : correction.amendments()) {
            Revised old = revised.get(amendment.entry());
            PVector<Integer> by = old == null ? TreePVector.empty() : old.by();
            steps = steps.plus(
                    amendment.entry(),
                    new Revised(amendment.asserted(), amendment.entry() == number ? by : by.plus(number)));
        }
        Integer anchor = correction.insertedAfter();
        Integer reverses = correction.reverses();
        return new Overlay(
                steps,
                anchor == null
                        ? inserts
                        : inserts.plus(anchor, insertedAfter(anchor).plus(number)),
                reverses == null ? reversals : reversals.plus(number, reverses),
                reaching(number, earliest));
    }

    PStack<Integer> insertedAfter(int entry) {
        return inserts.getOrDefault(entry, ConsPStack.empty());
    }

    /** The first entry that a correction later than this entry disturbs. */
    int disturbedAfter(int entry) {
        Map.Entry<Integer, Integer> next = reach.higherEntry(entry);
        return next == null ? Integer.MAX_VALUE : next.getValue();
    }

    private PSortedMap<Integer, Integer> reaching(int number, int earliest) {
        PSortedMap<Integer, Integer> result = reach;
        while (!result.isEmpty() && requireNonNull(result.lastEntry()).getValue() >= earliest) {
            result = result.minusLastEntry();
        }
        return result.plus(number, earliest);
    }
}
