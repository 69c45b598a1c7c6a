package org.ledgerdemain.projections.query;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param nextAfter where the next page begins, if there is one
 */
public record Page<T>(List<T> items, @Nullable Long nextAfter) {
    public <R> Page<R> map(Function<T, R> item) {
        return new Page<>(items.stream().map(item).toList(), nextAfter);
    }
}
