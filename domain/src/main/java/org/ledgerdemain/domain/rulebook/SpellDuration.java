package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;

/** C17: how long a spell lasts, in the notation of the rulebook, such as {@code 1d6 turns + 1 per level}. */
@Scalar
public record SpellDuration(String value) {
    public SpellDuration {
        value = DurationNotation.write(DurationNotation.read(value));
    }

    @Internal
    public DurationTerms terms() {
        return DurationNotation.read(value);
    }
}
