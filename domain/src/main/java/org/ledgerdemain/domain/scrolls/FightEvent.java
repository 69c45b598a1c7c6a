package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** The rounds of a fight. */
public sealed interface FightEvent extends GameEvent {
    @Named("FightBegun")
    record FightBegun() implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Fight.NOW.set(campaign, new Fight(1, List.of(), List.of()));
        }
    }

    @Named("AllyJoined")
    record AllyJoined(CasterId caster) implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Fight.NOW.update(
                    campaign, fight -> new Fight(fight.round(), Lists.plus(fight.allies(), caster), fight.acted()));
        }
    }

    @Named("RoundBegun")
    record RoundBegun() implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Fight.NOW.update(campaign, fight -> new Fight(fight.round() + 1, fight.allies(), List.of()));
        }
    }

    @Named("FightEnded")
    record FightEnded() implements FightEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Fight.NOW.set(campaign, Fight.NONE);
        }
    }
}
