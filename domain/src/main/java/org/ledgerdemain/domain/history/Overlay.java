package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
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
 * @param reversedBy for each entry that has been taken back whole, the entry that did so
 * @param reach for a correction, the earliest entry that it or any later one disturbs
 */
record Overlay(
        PMap<Integer, Revised> revised,
        PMap<Integer, PStack<Integer>> inserts,
        PMap<Integer, Integer> reversedBy,
        PSortedMap<Integer, Integer> reach) {
    record Revised(List<Step> steps, PVector<Integer> by) {}

    static final Overlay NONE =
            new Overlay(HashTreePMap.empty(), HashTreePMap.empty(), HashTreePMap.empty(), TreePMap.empty());

    Overlay plus(int number, HistoryCorrected correction, int earliest, IntFunction<Entry> entries) {
        PMap<Integer, Revised> steps = revised;
        for (Amendment amendment : correction.amendments()) {
            Revised old = revised.get(amendment.entry());
            PVector<Integer> by = old == null ? TreePVector.empty() : old.by();
            steps = steps.plus(
                    amendment.entry(),
                    new Revised(amendment.asserted(), amendment.entry() == number ? by : by.plus(number)));
        }
        Integer anchor = correction.insertedAfter();
        return new Overlay(
                steps,
                anchor == null
                        ? inserts
                        : inserts.plus(anchor, insertedAfter(anchor).plus(number)),
                reversing(number, entries),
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

    /** Taking back a reversal restores what that reversed, and so on down the line. */
    private PMap<Integer, Integer> reversing(int number, IntFunction<Entry> entries) {
        PMap<Integer, Integer> result = reversedBy;
        boolean stands = true;
        for (int at = number; ; stands = !stands) {
            Integer target = entries.apply(at)
                    .correction()
                    .map(HistoryCorrected::reverses)
                    .orElse(null);
            if (target == null) {
                return result;
            }
            result = stands ? result.plus(target, at) : result.minus(target);
            at = target;
        }
    }

    private PSortedMap<Integer, Integer> reaching(int number, int earliest) {
        PSortedMap<Integer, Integer> result = reach;
        while (!result.isEmpty() && requireNonNull(result.lastEntry()).getValue() >= earliest) {
            result = result.minusLastEntry();
        }
        return result.plus(number, earliest);
    }
}
