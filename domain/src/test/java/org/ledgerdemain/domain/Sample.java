package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

/** The outcomes of a simulation. */
public final class Sample {
    private int count;
    private double sum;
    private double squares;

    public void add(long outcome) {
        count++;
        sum += (double) outcome;
        squares += Math.pow((double) outcome, 2);
    }

    /** Within four standard errors, which a right figure misses about once in 16,000 seeds. */
    public void assertMeanIs(double expected) {
        double mean = sum / count;
        double standardError = Math.sqrt((squares / count - mean * mean) / count);
        assertThat(mean).isCloseTo(expected, within(4 * standardError + 1e-9));
    }
}
