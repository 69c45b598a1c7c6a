package org.ledgerdemain.domain;

import java.util.Collection;
import java.util.Collections;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** One {@link Game} for each magic system that is installed. */
public final class Games {

    private final SortedMap<String, Game> bySystem = new TreeMap<>();

    public Games(Iterable<? extends MagicSystem> systems) {
        systems.forEach(system -> bySystem.put(system.id(), new Game(system)));
    }

    /** The systems that {@link ServiceLoader} finds, which include the two that ship. */
    public static Games installed() {
        return new Games(ServiceLoader.load(MagicSystem.class));
    }

    public Collection<Game> all() {
        return Collections.unmodifiableCollection(bySystem.values());
    }

    public Optional<Game> find(String system) {
        return Optional.ofNullable(bySystem.get(system));
    }

    public Game get(String system) {
        return find(system)
                .orElseThrow(() -> Refusal.INVALID_FIELD
                        .because("system must be one of: {}.", String.join(", ", bySystem.keySet()))
                        .raise());
    }

    public Game of(Campaign campaign) {
        return get(Rulebook.of(campaign).system());
    }
}
