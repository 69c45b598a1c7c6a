package org.ledgerdemain.domain.clock;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;

/** A length of game time. */
@Scalar
public record Hours(int value) implements Worded {

    public static final int IN_A_DAY = 24;
    public static final Hours NONE = new Hours(0);

    public Hours {
        Check.range("", value, 0, (long) Limits.LAST_DAY * IN_A_DAY);
    }

    public static Hours ofDays(int days) {
        return new Hours(days * IN_A_DAY);
    }

    public Hours minus(Hours other) {
        return new Hours(value - other.value);
    }

    /** A day that is begun counts whole. */
    public int startedDays() {
        return (value + IN_A_DAY - 1) / IN_A_DAY;
    }

    @Override
    public String inWords(Campaign campaign) {
        String days = Phrase.count(value / IN_A_DAY, "day");
        String hours = Phrase.count(value % IN_A_DAY, "hour");
        if (value < IN_A_DAY) {
            return hours;
        }
        return value % IN_A_DAY == 0 ? days : days + " and " + hours;
    }
}
