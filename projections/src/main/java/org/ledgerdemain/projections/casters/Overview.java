package org.ledgerdemain.projections.casters;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;
import org.ledgerdemain.domain.scrolls.Fight;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.scrolls.Fights;

/**
 * A campaign at a glance.
 *
 * @param date the day in the world's calendar, or "Day 17" where there is none
 * @param entry the newest entry that is known at this moment
 * @param session the open game session
 * @param orderWord what the table calls a spell's order
 * @param round of the fight, if there is one
 * @param releaseOrder S5: who goes off first in this round
 */
public record Overview(
        CampaignId id,
        String name,
        String system,
        String rulebook,
        String coin,
        String orderWord,
        int day,
        int hour,
        String date,
        @Nullable String weekday,
        int entry,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer session,
        @Nullable Integer round,
        List<Fight.Release> releaseOrder) {
    public static Overview of(Reading reading) {
        Campaign campaign = reading.campaign();
        Rulebook rules = Rulebook.of(campaign);
        Fight fight = Fight.of(campaign);
        DateView today = DateView.of(campaign, reading.now().day());
        return new Overview(
                reading.id(),
                CampaignStarted.NAME.in(campaign),
                rules.system(),
                rules.title(),
                rules.coin(),
                reading.game().system().orderWord(),
                reading.now().day(),
                reading.now().hour(),
                today.date(),
                today.weekday(),
                reading.vantage().timeline().size(),
                GameSession.open(campaign).map(GameSession::number).orElse(null),
                fight.isOn() ? fight.round() : null,
                Fights.releaseOrder(reading.seen()));
    }
}
