package org.ledgerdemain.projections.journal;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.secrecy.Source;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.secrecy.Audience;

/** What a GM would have to reveal. */
public final class Reveals {
    private Reveals() {}

    /** The entry itself or, once that is revealed, the secret correction that has changed it since. Nothing, if it is no secret. */
    public static Optional<Integer> toOpen(Reading reading, int entry) {
        Chronicle chronicle = reading.whole().chronicle();
        Audience everyone = reading.audience().everyone();
        Stream<Source> secrets = chronicle.lastStepsOf(entry).stream()
                .filter(step -> step.command().secret())
                .map(step -> chronicle.sourceOf(entry, step.command()))
                .filter(source -> !everyone.passes(Visibility.ofSecret(source)));
        return everyone.isTold(chronicle.entry(entry))
                ? secrets.findFirst()
                        .map(source -> everyone.revealed().entries().contains(entry) ? source.putBy() : entry)
                : Optional.of(entry);
    }
}
