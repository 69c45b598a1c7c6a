package org.ledgerdemain.domain.money;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** C3: a whole number of the campaign's coin, never negative. */
@Scalar
public record Coins(long value) implements Worded {

    public static final Coins NONE = new Coins(0);

    public Coins {
        if (value < 0) {
            throw new InvalidField("", "must not be negative");
        }
    }

    public Coins plus(Coins other) {
        return new Coins(Math.addExact(value, other.value));
    }

    public Coins minus(Coins other) {
        return new Coins(value - other.value);
    }

    public Coins times(long factor) {
        return new Coins(Math.multiplyExact(value, factor));
    }

    /** A price rounds up. */
    public Coins dividedBy(long divisor) {
        return new Coins((value + divisor - 1) / divisor);
    }

    public Coins atMost(Coins other) {
        return covers(other) ? other : this;
    }

    public boolean covers(Coins price) {
        return value >= price.value;
    }

    public boolean isZero() {
        return value == 0;
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.number(value) + " " + Rulebook.of(campaign).coin();
    }
}
