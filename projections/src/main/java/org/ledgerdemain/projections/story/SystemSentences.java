package org.ledgerdemain.projections.story;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** A magic system's words for its own events, and for the lines of its receipts. */
public interface SystemSentences extends SystemExtension {
    static SystemSentences of(String system) {
        return SystemExtensions.find(SystemSentences.class, system).orElse(() -> system);
    }

    default void enterIn(Sentences words) {}

    /** The ids of its own kinds of thing, by {@link Id#kind}. Each thing has a history. */
    default Map<String, Function<String, Id>> things() {
        return Map.of();
    }

    /** The thing that a line of a receipt comes from, if it names one. */
    default Optional<Id> subjectOf(Term term) {
        return Optional.empty();
    }

    /** For a line that has an {@code of}. */
    default String wordsFor(Campaign campaign, Term term) {
        return term.what().replace('-', ' ') + ": " + term.of();
    }
}
