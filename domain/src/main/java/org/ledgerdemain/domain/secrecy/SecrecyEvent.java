package org.ledgerdemain.domain.secrecy;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;

/** The GM lifts a secret. */
public sealed interface SecrecyEvent extends GameEvent {

    @Named("EntryRevealed")
    record EntryRevealed(int entry) implements SecrecyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Revelations.SO_FAR.update(
                    campaign, it -> new Revelations(it.entries().plus(entry), it.casters()));
        }
    }

    @Named("CasterRevealed")
    record CasterRevealed(CasterId caster) implements SecrecyEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Revelations.SO_FAR.update(
                    campaign, it -> new Revelations(it.entries(), it.casters().plus(caster)));
        }
    }
}
