package org.ledgerdemain.domain.goblins;

import org.ledgerdemain.domain.Spelled;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.money.Coins;

/** G9: time for money. A pace multiplies the price by as much as it divides the time. */
public enum Pace implements Spelled {
    QUARTER(1, 4),
    THIRD(1, 3),
    HALF(1, 2),
    NORMAL(1, 1),
    DOUBLE(2, 1),
    TRIPLE(3, 1),
    QUADRUPLE(4, 1);

    private final int faster;
    private final int slower;

    Pace(int faster, int slower) {
        this.faster = faster;
        this.slower = slower;
    }

    Coins price(Coins base) {
        return base.times(faster).dividedBy(slower);
    }

    /** Exact, since a day's 24 hours divide by every pace. */
    Hours time(Hours base) {
        return new Hours(base.value() * slower / faster);
    }

    @Override
    public String spelling() {
        return slower == 1 ? String.valueOf(faster) : "1/" + slower;
    }
}
