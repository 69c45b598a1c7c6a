package org.ledgerdemain.projections.campaign;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** What a magic system lets go off first in a round, beside magic items. */
public interface SystemFights extends SystemExtension {
    static SystemFights of(Game game) {
        return SystemExtensions.find(SystemFights.class, game.system().id()).orElse(game.system()::id);
    }

    /** A spell that is held ready, and the system's own scrolls that can be cast from. */
    record Ready(@Nullable SpellId held, List<Id> scrolls) {}

    /** For each caster who has either, as far as the reader knows. */
    default Map<CasterId, Ready> ready(SeenCampaign seen) {
        return Map.of();
    }
}
