package org.ledgerdemain.projections.campaign;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * A campaign at a glance.
 *
 * @param date the day in the world's calendar, or "Day 17" where there is none
 * @param entry the newest entry that is known at this moment
 * @param session the open game session
 * @param orderWord what the table calls a spell's order
 * @param round of the fight, if there is one
 * @param releaseOrder who goes off first in this round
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
        int minute,
        String date,
        @Nullable String weekday,
        int entry,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer session,
        @Nullable Integer round,
        List<Release> releaseOrder) {
    static Overview of(QueryContext context) {
        Campaign campaign = context.campaign();
        Rulebook rules = Rulebook.of(campaign);
        Round round = Round.of(campaign);
        DateView today = DateView.of(campaign, context.now().day());
        return new Overview(
                context.id(),
                CampaignStarted.NAME.in(campaign),
                rules.system(),
                rules.title(),
                rules.coin(),
                context.game().system().orderWord(),
                context.now().day(),
                context.now().hour(),
                context.now().minuteOfHour(),
                today.date(),
                today.weekday(),
                context.vantage().timeline().size(),
                GameSession.open(campaign).map(GameSession::number).orElse(null),
                round.isOn() ? round.number() : null,
                Release.order(context.game(), context.seen()));
    }
}
