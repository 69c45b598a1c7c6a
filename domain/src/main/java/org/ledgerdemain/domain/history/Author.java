package org.ledgerdemain.domain.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * Who made an entry (C2).
 *
 * @param id the id of their key, which is no secret
 * @param casters the casters whom a player runs
 * @param reaction set where a subscriber sent the command, or proposed it
 * @param secretOf the id of the key whose secret proposal a GM approves. The entry is no secret to that player
 */
public record Author(
        String id,
        String name,
        Role role,
        List<CasterId> casters,
        @Nullable Reaction reaction,
        @Nullable String secretOf) {
    /**
     * A subscriber's answer to an entry.
     *
     * @param depth 1 for an answer to a person's entry, 2 for an answer to that, and so on
     */
    public record Reaction(String subscriber, int entry, int depth) {}

    public Author(String id, String name, Role role, List<CasterId> casters) {
        this(id, name, role, casters, null, null);
    }

    public boolean isGm() {
        return role == Role.GM;
    }
}
