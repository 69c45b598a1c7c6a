package org.ledgerdemain.projections.secrecy;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.secrecy.Visibility;

/** How much of something that the reader sees is kept from the rest of the table. */
public enum Secrecy {
    SECRET,
    PARTLY_SECRET;

    /** Nothing, if everyone sees as much of these parts as the reader does. */
    public static Optional<Secrecy> of(Stream<Visibility> parts, Audience audience) {
        Set<Boolean> open =
                parts.filter(audience::passes).map(audience.everyone()::passes).collect(toSet());
        return !open.contains(false) ? Optional.empty() : Optional.of(open.contains(true) ? PARTLY_SECRET : SECRET);
    }

    public String inWords() {
        return Phrase.code(this).replace('-', ' ');
    }
}
