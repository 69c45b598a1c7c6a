package org.ledgerdemain.domain.goblins;

import java.util.List;
import org.ledgerdemain.domain.research.Odds;

/**
 * What comes of trying again and again on the same terms, worked out exactly.
 *
 * @param barred the chance, from 0 to 1, of ending barred with nobody to help
 */
record RepeatedAttempts(double attempts, double barred) {
    private static final RepeatedAttempts OVER = new RepeatedAttempts(0, 0);
    static final RepeatedAttempts BARRED = new RepeatedAttempts(0, 1);

    /** Each failure can only raise the modifier, so the answers are filled in from the highest modifier down. */
    static RepeatedAttempts of(D20 d20, int modifier, boolean assisted) {
        int top = Math.max(modifier, d20.ceiling());
        var from = new RepeatedAttempts[top - modifier + 1];
        for (int at = top; at >= modifier; at--) {
            Odds odds = d20.odds(at);
            double attempts = 1;
            double barred = 0;
            double repeat = 0;
            for (D20.Result result : List.of(D20.Result.FAILURE, D20.Result.BAR)) {
                double chance = (result == D20.Result.BAR ? odds.barred() : odds.failure()) / 100.0;
                int next = Math.min(top, at + d20.bonusAfter(result));
                boolean stuck = result == D20.Result.BAR && !assisted;
                RepeatedAttempts then = stuck ? BARRED : next == at ? OVER : from[next - modifier];
                repeat += !stuck && next == at ? chance : 0;
                attempts += chance * then.attempts;
                barred += chance * then.barred;
            }
            from[at - modifier] = new RepeatedAttempts(attempts / (1 - repeat), barred / (1 - repeat));
        }
        return from[0];
    }
}
