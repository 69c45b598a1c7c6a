package org.ledgerdemain.domain.money;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * C15: a treasure is counted and shared. What each purse gets follows as money received.
 *
 * @param coins the mixed coins that were part of it
 * @param droppedCp what rounding the total down dropped, in copper
 * @param left what the shares left over
 * @param remainder who was named for that
 */
@Named("TreasureSplit")
public record TreasureSplit(
        Coins total,
        @Nullable MixedCoins coins,
        long droppedCp,
        Map<CasterId, Share> shares,
        Coins left,
        @Nullable CasterId remainder)
        implements GameEvent {
    private static final Part<Optional<TreasureSplit>> LAST = new Part<>("last treasure", Optional.empty());

    /** The form offers its shares again. */
    public static Optional<TreasureSplit> last(Campaign campaign) {
        return LAST.in(campaign);
    }

    @Override
    public Campaign applyTo(Campaign campaign) {
        return LAST.set(campaign, Optional.of(this));
    }
}
