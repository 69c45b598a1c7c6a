package org.ledgerdemain.projections.simulation;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** How much has happened in a run. */
final class Totals {
    enum Count {
        COMMANDS,
        ACCEPTED,
        REFUSED,
        CORRECTIONS,
        HOUSE_RULES,
        SERVER_DICE,
        RESTARTS,
        FAILED_COMMITS,
        SUBSCRIBER_FAILURES,
        FIGURES_COMPARED
    }

    private final Map<Count, Long> counts = new EnumMap<>(Count.class);

    void add(Count count) {
        add(count, 1);
    }

    void add(Count count, long more) {
        counts.merge(count, more, Long::sum);
    }

    long of(Count count) {
        return counts.getOrDefault(count, 0L);
    }

    @Override
    public String toString() {
        return Stream.of(Count.values())
                .map(count -> String.format(
                        Locale.ROOT,
                        "%,d %s",
                        of(count),
                        count.name().toLowerCase(Locale.ROOT).replace('_', ' ')))
                .collect(joining(", "));
    }
}
