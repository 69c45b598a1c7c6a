package org.ledgerdemain.domain.casters;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Label;

/** What a caster was called. */
record CasterName(CasterId subject, String name) implements Label {
    @Override
    public Campaign restoreIn(Campaign campaign) {
        return Roster.rename(campaign, subject, name);
    }
}
