package org.ledgerdemain.projections.delivery;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.EventFilter;

/**
 * One subscriber in one campaign, as it is stored.
 *
 * @param mode which only a reactor heeds
 * @param notBefore when the receiver has said that it will take more
 */
record Subscription(
        Key key,
        Terms terms,
        State state,
        ReactionMode mode,
        Cursor cursor,
        Instant notBefore,
        SubscriberView.@Nullable Failure lastError) {

    record Key(CampaignId campaign, String id) {}

    /**
     * A Java subscriber has neither URL nor secret, and Discord no secret but its URL.
     *
     * @param proposalsAt the address of the campaign's pages, for one that is told of proposals in place of entries
     */
    record Terms(
            SubscriberView.Kind kind,
            String name,
            Role role,
            EventFilter filter,
            String url,
            String secret,
            @Nullable String proposalsAt) {
        Terms withSecret(String other) {
            return new Terms(kind, name, role, filter, url, other, proposalsAt);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    enum State {
        ACTIVE,
        PAUSED,
        OFF
    }

    /** Everything up to the entry is dealt with, and the next one up to this part. */
    record Cursor(int entry, int part) {
        static Cursor after(int entry) {
            return new Cursor(entry, 0);
        }

        boolean isPast(int number, int itsPart) {
            return number == entry + 1 && itsPart <= part;
        }
    }

    boolean isSwitchedOff() {
        return terms.kind() == SubscriberView.Kind.REACTOR && mode == ReactionMode.OFF;
    }

    boolean isActive() {
        return state == State.ACTIVE && !isSwitchedOff();
    }

    /** How many entries it has still to be sent. */
    int lagBehind(int newest) {
        return (isSwitchedOff() || terms.proposalsAt() != null) ? 0 : newest - cursor.entry();
    }

    /** A subscriber runs no caster and makes no entry, so no secret is its own. */
    Author reader() {
        return new Author("subscriber", terms.name(), terms.role(), List.of());
    }
}
