package org.ledgerdemain.domain;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * The immutable state of a campaign at one moment. Each package keeps its own {@link Part} or {@link Register} in it,
 * so this class names nothing of the game and does not grow with it.
 */
public final class Campaign {

    public static final Campaign UNSTARTED = new Campaign(HashTreePMap.empty());

    private final PMap<Part<?>, Object> parts;

    private Campaign(PMap<Part<?>, Object> parts) {
        this.parts = parts;
    }

    public Campaign evolve(List<? extends Event> events) {
        Campaign campaign = this;
        for (Event event : events) {
            campaign = ((GameEvent) event).applyTo(campaign);
        }
        return campaign;
    }

    /** Lets each part that holds something for one day only begin the next. */
    public Campaign atDawn(Set<? extends Id> unrested) {
        Campaign campaign = this;
        for (Part<?> part : parts.keySet()) {
            campaign = part.atDawn(campaign, unrested);
        }
        return campaign;
    }

    @Nullable
    Object get(Part<?> part) {
        return parts.get(part);
    }

    Campaign with(Part<?> part, Object state) {
        return new Campaign(parts.plus(part, state));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Campaign that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    @Override
    public String toString() {
        return parts.toString();
    }
}
