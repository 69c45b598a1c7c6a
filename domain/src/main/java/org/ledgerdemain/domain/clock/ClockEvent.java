package org.ledgerdemain.domain.clock;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** The passing of game time, and of evenings at the table. */
public sealed interface ClockEvent extends GameEvent {

    @Named("ClockAdvanced")
    record ClockAdvanced(Hours hours) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return GameTime.NOW.update(campaign, now -> now.plus(hours));
        }
    }

    /** The move of the clock before it crossed one dawn or many. */
    @Named("DawnCame")
    record DawnCame(List<CasterId> unrested) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return campaign.atDawn(Set.copyOf(unrested));
        }
    }

    @Named("SessionOpened")
    record SessionOpened(int session, @Nullable String title) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return GameSession.opening(campaign, session, title);
        }
    }

    @Named("SessionClosed")
    record SessionClosed(int session) implements ClockEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return GameSession.closing(campaign);
        }
    }
}
