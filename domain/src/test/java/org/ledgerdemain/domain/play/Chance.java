package org.ledgerdemain.domain.play;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one source of randomness in random play. */
final class Chance {
    private final SplittableRandom random;

    Chance(long seed) {
        random = new SplittableRandom(seed);
    }

    boolean happens(double rate) {
        return random.nextDouble() < rate;
    }

    /** Both ends included. */
    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** The value, or nothing, as for a field that a command may leave out. */
    <T> @Nullable T maybe(double rate, Supplier<T> value) {
        return happens(rate) ? value.get() : null;
    }

    /** @throws NoSuchElementException if there is nothing to choose from */
    <T> T oneOf(List<T> items) {
        if (items.isEmpty()) {
            throw new NoSuchElementException();
        }
        return items.get(random.nextInt(items.size()));
    }

    <T> T oneOf(Stream<T> items) {
        return oneOf(items.toList());
    }

    <E extends Enum<E>> E oneOf(Class<E> type) {
        return oneOf(List.of(type.getEnumConstants()));
    }

    /** So many different items, or all if there are fewer. */
    <T> List<T> some(int count, Stream<T> items) {
        var left = new ArrayList<>(items.toList());
        var chosen = new ArrayList<T>();
        while (chosen.size() < count && !left.isEmpty()) {
            chosen.add(left.remove(random.nextInt(left.size())));
        }
        return List.copyOf(chosen);
    }
}
