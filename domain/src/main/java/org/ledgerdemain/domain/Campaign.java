package org.ledgerdemain.domain;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The immutable state of a campaign at one moment. Each package keeps its own {@link Part} or {@link Register} in it,
 * so this class names nothing of the game and does not grow with it.
 */
public final class Campaign {

    public static final Campaign UNSTARTED = new Campaign(new Part<?>[0], new Object[0]);

    /** Side by side. There are some twenty parts and every event reads several, so a scan beats any map. */
    private final Part<?>[] parts;

    private final Object[] states;

    private Campaign(Part<?>[] parts, Object[] states) {
        this.parts = parts;
        this.states = states;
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
        for (Part<?> part : parts) {
            campaign = part.atDawn(campaign, unrested);
        }
        return campaign;
    }

    @Nullable
    Object get(Part<?> part) {
        int index = indexOf(part);
        return index < parts.length ? states[index] : null;
    }

    Campaign with(Part<?> part, Object state) {
        int index = indexOf(part);
        Part<?>[] keys = parts;
        if (index == parts.length) {
            keys = Arrays.copyOf(parts, index + 1);
            keys[index] = part;
        }
        Object[] changed = Arrays.copyOf(states, keys.length);
        changed[index] = state;
        return new Campaign(keys, changed);
    }

    private int indexOf(Part<?> part) {
        int index = 0;
        while (index < parts.length && !parts[index].equals(part)) {
            index++;
        }
        return index;
    }

    private Map<Part<?>, Object> asMap() {
        return IntStream.range(0, parts.length)
                .filter(index -> parts[index].isOfTheGame())
                .boxed()
                .collect(toMap(index -> parts[index], index -> states[index]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Campaign that && asMap().equals(that.asMap());
    }

    @Override
    public int hashCode() {
        return asMap().hashCode();
    }

    @Override
    public String toString() {
        return asMap().toString();
    }
}
