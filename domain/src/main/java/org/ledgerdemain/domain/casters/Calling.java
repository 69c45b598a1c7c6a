package org.ledgerdemain.domain.casters;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a caster is made.
 *
 * @param slots C23: those of an NPC who has no level, from the first order up
 */
public record Calling(
        String casterClass,
        List<String> lists,
        @Nullable String church,
        boolean npc,
        @Nullable List<Integer> slots) {
    public Calling(String casterClass, List<String> lists, @Nullable String church, boolean npc) {
        this(casterClass, lists, church, npc, null);
    }
}
