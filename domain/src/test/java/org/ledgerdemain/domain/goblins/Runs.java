package org.ledgerdemain.domain.goblins;

import java.util.HashMap;
import java.util.Map;

/**
 * A check on the planner that shares nothing with it. The planner solves backwards from the highest modifier; this
 * plays forwards, one face of the die at a time, until next to no chance is left of still trying.
 */
record Runs(double attempts, double barred) {
    static Runs alone(int modifier) {
        return of(modifier, false, 1, 0);
    }

    static Runs of(int modifier, boolean assisted, int failureBonus, int barBonus) {
        Map<Integer, Double> trying = Map.of(modifier, 1.0);
        double attempts = 0;
        double barred = 0;
        while (!trying.isEmpty()) {
            Map<Integer, Double> next = new HashMap<>();
            for (Map.Entry<Integer, Double> state : trying.entrySet()) {
                attempts += state.getValue();
                double chance = state.getValue() / 20;
                for (int face = 1; face < 20; face++) {
                    int total = face + state.getKey();
                    if (total <= 0 && !assisted) {
                        barred += chance;
                    } else if (total < 10 || face == 1) {
                        next.merge(state.getKey() + (total <= 0 ? barBonus : failureBonus), chance, Double::sum);
                    }
                }
            }
            next.values().removeIf(chance -> chance < 1e-16);
            trying = next;
        }
        return new Runs(attempts, barred);
    }
}
