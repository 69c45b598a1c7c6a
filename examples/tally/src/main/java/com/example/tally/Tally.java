package com.example.tally;

import java.util.Map;
import java.util.TreeMap;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.Fold;

/** Each caster's favourite spells: how often they have cast each one. A cast that is struck later drops out by itself. */
public final class Tally implements Fold<Map<String, Map<String, Integer>>> {
    @Override
    public String name() {
        return "tally";
    }

    @Override
    public Role role() {
        return Role.VIEWER;
    }

    @Override
    public Map<String, Map<String, Integer>> initial() {
        return new TreeMap<>();
    }

    @Override
    public Map<String, Map<String, Integer>> evolve(Map<String, Map<String, Integer>> casts, Event event) {
        if (event instanceof SpellCast cast) {
            casts.computeIfAbsent(cast.caster().value(), first -> new TreeMap<>())
                    .merge(cast.spell().value(), 1, Integer::sum);
        }
        return casts;
    }
}
