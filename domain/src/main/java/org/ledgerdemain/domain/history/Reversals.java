package org.ledgerdemain.domain.history;

import java.util.Optional;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * Which entries have been taken back whole. An entry is, for as long as an entry that reverses it is not itself.
 *
 * @param reversers for each entry, those that have ever reversed it, oldest first
 */
record Reversals(PMap<Integer, Integer> targets, PMap<Integer, PVector<Integer>> reversers, PSet<Integer> reversed) {
    static final Reversals NONE = new Reversals(HashTreePMap.empty(), HashTreePMap.empty(), HashTreePSet.empty());

    /** Taking back a reversal restores what that reversed, and so on down the line. */
    Reversals plus(int number, int target) {
        var next = new Reversals(
                targets.plus(number, target), reversers.plus(target, of(target).plus(number)), reversed);
        for (Integer at = target; at != null; at = targets.get(at)) {
            PSet<Integer> now = next.inForceAgainst(at).isPresent() ? next.reversed.plus(at) : next.reversed.minus(at);
            next = new Reversals(next.targets, next.reversers, now);
        }
        return next;
    }

    PVector<Integer> of(int entry) {
        return reversers.getOrDefault(entry, TreePVector.empty());
    }

    /** The newest entry that reverses this one and still stands. */
    Optional<Integer> inForceAgainst(int entry) {
        return of(entry).stream()
                .filter(reverser -> !reversed.contains(reverser))
                .reduce((older, newer) -> newer);
    }
}
