package org.ledgerdemain.domain.rulebook;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Internal;

/**
 * C17: what a duration comes to.
 *
 * @param base the length at any level, if it has one
 * @param perLevel what each of the caster's levels adds, if anything
 */
@Internal
public record DurationTerms(
        Kind kind, @Nullable Amount base, @Nullable Amount perLevel) {
    /** With an amount, concentration lasts that long at most. */
    public enum Kind {
        INSTANT,
        PERMANENT,
        UNTIL_ENDED,
        CONCENTRATION,
        TIMED
    }

    /** Rounds pass only in a fight, and so are no part of a turn. */
    public enum Unit {
        ROUND(1),
        TURN(1),
        HOUR(6),
        DAY(144),
        WEEK(1_008);

        private final int size;

        Unit(int size) {
            this.size = size;
        }
    }

    /** So many dice, and a number on top. */
    public record Amount(int dice, int sides, int fixed, Unit unit) {}

    public boolean startsAnEffect() {
        return kind != Kind.INSTANT && kind != Kind.PERMANENT;
    }

    public boolean isInRounds() {
        return Stream.of(base, perLevel).filter(Objects::nonNull).anyMatch(amount -> amount.unit() == Unit.ROUND);
    }

    /** In rounds or else in turns. Nothing, if it has no end of its own. */
    public Optional<Integer> length(int level, int rolled) {
        return base == null && perLevel == null
                ? Optional.empty()
                : Optional.of((base == null ? 0 : (base.fixed() + rolled) * base.unit().size)
                        + (perLevel == null ? 0 : perLevel.fixed() * level * perLevel.unit().size));
    }
}
