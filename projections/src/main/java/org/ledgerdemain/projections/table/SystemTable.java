package org.ledgerdemain.projections.table;

import java.util.List;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** What a magic system offers beyond the cards. */
public interface SystemTable extends SystemExtension {
    static SystemTable of(Game game) {
        return SystemExtensions.find(SystemTable.class, game.system().id()).orElse(game.system()::id);
    }

    /** The work that a caster can begin, beside research. */
    default List<Link> downtime() {
        return List.of();
    }
}
