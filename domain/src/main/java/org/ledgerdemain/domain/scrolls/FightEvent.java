package org.ledgerdemain.domain.scrolls;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.fights.Round;

/** The rounds of a fight. Every system has them (C18); they lie in this package because they were released here. */
public sealed interface FightEvent extends GameEvent {
    @Named("FightBegun")
    record FightBegun() implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.first(campaign);
        }
    }

    @Named("AllyJoined")
    record AllyJoined(CasterId caster) implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.joinedBy(campaign, caster);
        }
    }

    @Named("RoundBegun")
    record RoundBegun() implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.next(campaign);
        }
    }

    @Named("FightEnded")
    record FightEnded() implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Round.over(campaign);
        }
    }
}
