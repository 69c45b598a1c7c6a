package org.ledgerdemain.projections.journal;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.secrecy.Source;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.query.QueryContext;

/** What a GM would have to reveal. */
public final class Reveals {
    private Reveals() {}

    /** The entry itself or, once that is revealed, the secret correction that has changed it since. Nothing, if it is no secret. */
    public static Optional<Integer> toOpen(QueryContext context, int entry) {
        Chronicle chronicle = context.whole().chronicle();
        Audience everyone = context.audience().everyone();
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
