package org.ledgerdemain.domain.casters;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;

/** The ability scores that magic depends on. */
public record Scores(int intelligence, int wisdom, int dexterity) {

    /** C9: what a score is when nobody gives it. */
    static final Scores AVERAGE = new Scores(10, 10, 10);

    static void check(@Nullable Integer intelligence, @Nullable Integer wisdom, @Nullable Integer dexterity) {
        Check.range("intelligence", intelligence, 3, Limits.SCORE);
        Check.range("wisdom", wisdom, 3, Limits.SCORE);
        Check.range("dexterity", dexterity, 3, Limits.SCORE);
    }

    Scores with(@Nullable Integer intelligence, @Nullable Integer wisdom, @Nullable Integer dexterity) {
        return new Scores(
                requireNonNullElse(intelligence, this.intelligence),
                requireNonNullElse(wisdom, this.wisdom),
                requireNonNullElse(dexterity, this.dexterity));
    }
}
