package org.ledgerdemain.domain.goblins;

import java.util.stream.IntStream;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.WinningRolls;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** G10, G11: what a research roll comes to, under the rulebook with which the attempt began. */
record D20(Rulebook rules) {
    static final int SIDES = 20;

    enum Result {
        SUCCESS,
        FAILURE,
        BAR
    }

    Result result(int roll, int modifier) {
        int total = roll + modifier;
        if (roll == SIDES || (roll != 1 && total >= rules.number(GoblinRules.ROLL_TARGET))) {
            return Result.SUCCESS;
        }
        return total <= 0 ? Result.BAR : Result.FAILURE;
    }

    /** What a roll that did not succeed adds to later attempts. */
    int bonusAfter(Result result) {
        return result == Result.BAR && rules.isOn(GoblinRules.BAR_GIVES_NO_BONUS)
                ? 0
                : rules.number(GoblinRules.FAILURE_BONUS);
    }

    Odds odds(int modifier) {
        return new Odds(
                percent(Result.SUCCESS, modifier), percent(Result.FAILURE, modifier), percent(Result.BAR, modifier));
    }

    WinningRolls winningRolls(int modifier) {
        return new WinningRolls(
                SIDES,
                IntStream.rangeClosed(1, SIDES)
                        .filter(roll -> result(roll, modifier) == Result.SUCCESS)
                        .min()
                        .orElseThrow(),
                SIDES);
    }

    /** From this modifier up, only a natural 1 fails and nothing bars. */
    int ceiling() {
        return rules.number(GoblinRules.ROLL_TARGET);
    }

    private int percent(Result wanted, int modifier) {
        return (int) IntStream.rangeClosed(1, SIDES)
                        .filter(roll -> result(roll, modifier) == wanted)
                        .count()
                * 100
                / SIDES;
    }
}
