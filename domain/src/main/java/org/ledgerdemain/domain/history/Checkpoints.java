package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Predicate;
import org.ledgerdemain.domain.Campaign;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * The state at the end of some entries' trains, from which a fold can go on. They take about half of a campaign's
 * memory, so a fold that is held beside another keeps few of its older ones.
 */
record Checkpoints(PSortedMap<Integer, Campaign> states) {
    static final Checkpoints AT_START =
            new Checkpoints(TreePMap.<Integer, Campaign>empty().plus(0, Campaign.UNSTARTED));

    static final int NEVER_THINNED = Integer.MAX_VALUE;

    private static final int EVERY = 32;
    private static final int THINNED_TO_EVERY = 512;

    /** In entries. Undos and most corrections fall within it. */
    private static final int THINNED_AT_AGE = 2_048;

    /**
     * With this state too, if a checkpoint is due.
     *
     * @param thinnedAfter the checkpoints up to this entry all stay
     */
    Checkpoints passing(int root, Campaign state, int thinnedAfter) {
        if (root % EVERY != 0) {
            return this;
        }
        int aged = root - THINNED_AT_AGE;
        boolean stays = aged <= thinnedAfter || aged % THINNED_TO_EVERY == 0;
        return new Checkpoints((stays ? states : states.minus(aged)).plus(root, state));
    }

    Checkpoints before(int root) {
        return new Checkpoints(states.headMap(root, false));
    }

    Map.Entry<Integer, Campaign> lastBefore(int root) {
        return requireNonNull(states.lowerEntry(root));
    }

    /** The entry of the last one before the state first meets a condition that it then goes on meeting, or 0. */
    int lastShortOf(Predicate<Campaign> condition) {
        int low = 0;
        int high = states.lastKey() / EVERY;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (condition.test(lastBefore(middle * EVERY + 1).getValue())) {
                high = middle - 1;
            } else {
                low = middle;
            }
        }
        return lastBefore(low * EVERY + 1).getKey();
    }
}
