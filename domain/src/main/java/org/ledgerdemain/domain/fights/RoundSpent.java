package org.ledgerdemain.domain.fights;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** C18: someone has done their one deed of this round. */
@Named("RoundSpent")
public record RoundSpent(CasterId caster) implements GameEvent {
    @Override
    public Campaign applyTo(Campaign campaign) {
        return Round.spentBy(campaign, caster);
    }
}
