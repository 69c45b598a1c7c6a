package org.ledgerdemain.projections;

import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.query.QueryContext;

/** What a plugin's {@link View} reads from. */
public record Reading(QueryContext context) {
    public CampaignId id() {
        return context.id();
    }

    public Game game() {
        return context.game();
    }

    public Timeline whole() {
        return context.whole();
    }

    public Vantage vantage() {
        return context.vantage();
    }

    public Campaign campaign() {
        return context.campaign();
    }

    public GameTime now() {
        return context.now();
    }

    public boolean sees(Id thing) {
        return context.sees(thing);
    }

    public CasterId caster(String id) {
        return context.caster(id);
    }

    public String words(Worded value) {
        return context.words(value);
    }
}
