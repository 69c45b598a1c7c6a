package org.ledgerdemain.application.keys;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Role;

/** A request for a key. Only a player's names casters. */
public record NewKey(String name, Role role, @Nullable List<CasterId> casters) {
    public NewKey {
        Check.label("name", name);
        Check.size("casters", casters, 0, Limits.LIST_ITEMS);
        Check.distinct("casters", casters);
    }
}
