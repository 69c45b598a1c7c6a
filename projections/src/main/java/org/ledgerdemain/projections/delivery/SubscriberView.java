package org.ledgerdemain.projections.delivery;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.domain.history.Role;

/**
 * A subscriber as the GM sees it.
 *
 * @param origin the scheme, host and port of its URL; the rest may be a secret
 * @param types the events that it wants; all, if there are none
 * @param delivered the entry up to which it has had all that it wants
 * @param lag how many entries come after that one
 * @param lastError which stays after it has recovered
 * @param nextAttempt when it is tried again, if it is waiting
 * @param mode what becomes of its commands, if it is a reactor
 * @param proposals whether it is told of waiting proposals, in place of entries
 */
public record SubscriberView(
        String id,
        Kind kind,
        String name,
        @Nullable String origin,
        Role role,
        List<String> types,
        Status status,
        int delivered,
        int lag,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Failure lastError,
        @Nullable Instant nextAttempt,
        @Nullable ReactionMode mode,
        boolean proposals) {

    /** How a subscriber is reached. */
    public enum Kind {
        JAVA,
        WEBHOOK,
        DISCORD,
        /** A Java subscriber that answers with commands. */
        REACTOR;

        boolean isAPlugin() {
            return this == JAVA || this == REACTOR;
        }
    }

    /** How delivery stands. In none of these is an entry lost. */
    public enum Status {
        ACTIVE,
        RETRYING,
        PAUSED,
        /** The receiver said that it wants no more, or the GM has not switched a reactor on. */
        OFF,
        /** A Java subscriber that is no longer installed. */
        MISSING
    }

    /** What went wrong, and when. */
    public record Failure(Instant at, String detail) {}
}
