package org.ledgerdemain.projections.secrecy;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.secrecy.Visibility;

/**
 * A sentence, and how it reads to those who have not been told of a new name, calendar or coin in it.
 *
 * @param relabelled none, where it reads the same to all
 */
public record Text(String words, @Nullable Relabelled relabelled) {
    /** The words for a reader who does not pass the visibility. */
    public record Relabelled(Visibility unless, String words) {}

    public String to(Audience audience) {
        return relabelled == null || audience.passes(relabelled.unless()) ? words : relabelled.words();
    }
}
