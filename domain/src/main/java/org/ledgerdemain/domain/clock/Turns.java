package org.ledgerdemain.domain.clock;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;

/** C16: a length of game time, in turns of ten minutes. */
@Scalar
public record Turns(int value) implements Worded {
    public static final int MINUTES = 10;
    public static final int IN_AN_HOUR = 6;
    static final int MINUTES_IN_AN_HOUR = MINUTES * IN_AN_HOUR;

    /** The table counts in turns up to a lantern's life, and in hours and days beyond. */
    private static final int TOLD_IN_TURNS = 24;

    public Turns {
        Check.range("", value, 0, Integer.MAX_VALUE);
    }

    @Override
    public String inWords(Campaign campaign) {
        if (value <= TOLD_IN_TURNS) {
            return Phrase.count(value, "turn");
        }
        String hours = new Hours(value / IN_AN_HOUR).inWords(campaign);
        return value % IN_AN_HOUR == 0
                ? hours
                : hours.replace(" and ", ", ") + " and " + Phrase.count(value % IN_AN_HOUR, "turn");
    }
}
