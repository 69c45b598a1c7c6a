package org.ledgerdemain.domain.casters;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is fixed when a caster is made. */
public record Calling(
        String casterClass, List<String> lists, @Nullable String church, boolean npc) {}
