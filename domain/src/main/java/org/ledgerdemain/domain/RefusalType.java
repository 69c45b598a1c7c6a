package org.ledgerdemain.domain;

import org.jspecify.annotations.Nullable;

/**
 * One reason for which the ledger says no. Each is a constant beside the rule that uses it.
 *
 * @param code stable, for programs to switch on
 * @param rule the rule's number, or null where the game has no say
 */
public record RefusalType(String code, @Nullable String rule, String title, Kind kind) {

    /** What sort of no it is. */
    public enum Kind {
        /** A rule of the game, which the GM may override (C11). */
        BREACH,
        /** It cannot be done, whoever asks. */
        IMPOSSIBLE,
        MALFORMED,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        STALE,
        TOO_LARGE,
        TOO_MANY,
        UNAVAILABLE
    }

    public static RefusalType breach(String code, String rule, String title) {
        return new RefusalType(code, rule, title, Kind.BREACH);
    }

    public static RefusalType impossible(String code, String rule, String title) {
        return new RefusalType(code, rule, title, Kind.IMPOSSIBLE);
    }

    public static RefusalType of(Kind kind, String code, String title) {
        return new RefusalType(code, null, title, kind);
    }

    /** The detail is a {@link Phrase} that needs no campaign. */
    public Refusal because(String detail, Object... values) {
        return new Refusal(this, Phrase.of(Campaign.UNSTARTED, detail, values));
    }
}
