package org.ledgerdemain.projections.audit;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.ledgerdemain.domain.Limits;

/** Counts all that it is given, and keeps the last full page. */
final class Newest<T> {
    private final Deque<T> kept = new ArrayDeque<>();
    private int count;

    static <T> List<T> of(Collection<T> items) {
        return items.stream().skip(Math.max(0, items.size() - Limits.PAGE_SIZE)).toList();
    }

    void add(T item) {
        count++;
        kept.addLast(item);
        if (kept.size() > Limits.PAGE_SIZE) {
            kept.removeFirst();
        }
    }

    int count() {
        return count;
    }

    List<T> items() {
        return List.copyOf(kept);
    }
}
