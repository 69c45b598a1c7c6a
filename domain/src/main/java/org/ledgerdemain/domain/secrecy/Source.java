package org.ledgerdemain.domain.secrecy;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Internal;

/**
 * Where the words of a step come from.
 *
 * @param entry the entry that stands for the step
 * @param putBy the entry that gave its command: the same one, or a correction
 * @param putInSecret whether that is a secret correction
 * @param author the key that made the entry as a secret of its own
 */
@Internal
public record Source(
        int entry, int putBy, boolean putInSecret, @Nullable String author) {
    /** For a trial of the rules, which ask only whether a thing is secret, and never whose secret it is. */
    public static Source of(int entry) {
        return new Source(entry, entry, false, null);
    }
}
