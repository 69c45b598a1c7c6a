package org.ledgerdemain.projections.campaign;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** A magic system that counts the rounds of a fight. */
public interface SystemFights extends SystemExtension {
    static SystemFights of(Game game) {
        return SystemExtensions.find(SystemFights.class, game.system().id()).orElse(game.system()::id);
    }

    /** Dexterity is compared only within one side. */
    enum Side {
        PARTY,
        FOES
    }

    /**
     * A caster with something ready to go off first in the round.
     *
     * @param rank 1 goes first within the side; equal ranks are simultaneous
     */
    record Release(
            CasterId caster,
            Side side,
            int rank,
            int dexterity,
            @Nullable SpellId held,
            List<Id> scrolls) {}

    /** Nothing, outside a fight. */
    default Optional<Integer> round(Campaign campaign) {
        return Optional.empty();
    }

    default List<Release> releaseOrder(SeenCampaign seen) {
        return List.of();
    }
}
