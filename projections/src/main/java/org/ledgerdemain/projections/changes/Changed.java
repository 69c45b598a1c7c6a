package org.ledgerdemain.projections.changes;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Id;

/** A thing at two points, as the reader sees it. It is missing at one where it is not there, or is hidden. */
public record Changed<K extends Id, V>(
        K id, @Nullable V was, @Nullable V now) {
    /** Whether the thing is there at both points, and has this part otherwise. */
    public boolean differsIn(Function<V, @Nullable Object> part) {
        return was != null && now != null && !Objects.equals(part.apply(was), part.apply(now));
    }
}
