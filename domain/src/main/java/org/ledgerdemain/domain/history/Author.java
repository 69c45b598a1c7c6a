package org.ledgerdemain.domain.history;

import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * Who made an entry (C2).
 *
 * @param id the id of their key, which is no secret
 * @param casters the casters whom a player runs
 */
public record Author(String id, String name, Role role, List<CasterId> casters) {
    public boolean isGm() {
        return role == Role.GM;
    }
}
