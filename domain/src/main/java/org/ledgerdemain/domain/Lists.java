package org.ledgerdemain.domain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small helpers for the immutable lists that commands and state hold. */
public final class Lists {

    private Lists() {}

    /** A list field that was left out is an empty list. */
    public static <T> List<T> orNone(@Nullable List<T> items) {
        return items == null ? List.of() : items;
    }

    public static <T> List<T> plus(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }

    public static <T> List<T> minus(List<T> items, Collection<T> unwanted) {
        return items.stream().filter(item -> !unwanted.contains(item)).toList();
    }

    /** Without one copy for each of these. */
    @Internal
    public static <T> List<T> less(List<T> items, List<T> copies) {
        var left = new ArrayList<>(items);
        copies.forEach(left::remove);
        return List.copyOf(left);
    }

    public static <T> List<T> shared(List<T> items, Collection<T> others) {
        return items.stream().filter(others::contains).toList();
    }

    public static <T> Stream<T> only(Class<T> type, Collection<?> items) {
        return items.stream().filter(type::isInstance).map(type::cast);
    }
}
