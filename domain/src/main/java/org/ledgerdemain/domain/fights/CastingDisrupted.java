package org.ledgerdemain.domain.fights;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;

/** C18: nothing is cast. What it cost is told by the events around it. */
@Named("CastingDisrupted")
public record CastingDisrupted(CasterId caster, SpellId spell) implements GameEvent {
    @Override
    public Campaign applyTo(Campaign campaign) {
        return campaign;
    }
}
