package org.ledgerdemain.projections.changes;

import java.util.Set;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** What can differ between two points in a magic system of its own. */
public interface SystemChanges extends SystemExtension {
    static SystemChanges of(Game game) {
        return SystemExtensions.find(SystemChanges.class, game.system().id()).orElse(game.system()::id);
    }

    default void compare(Changes changes) {}

    /** For a caster whose sheet differs. */
    default void compare(SheetChanges sheets) {}

    /** The codes of its changes that already say why a spell can or cannot be cast. */
    default Set<String> causesOfCasting() {
        return Set.of();
    }
}
