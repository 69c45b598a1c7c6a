package org.ledgerdemain.web.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Roll;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;

/**
 * A campaign in a list.
 *
 * @param unreadable why it cannot be opened, if so; one such campaign does not hide the others
 */
public record CampaignCard(
        CampaignId id,
        String name,
        @Nullable String system,
        @Nullable String rulebook,
        int day,
        int entries,
        boolean archived,
        @Nullable String unreadable) {
    public static List<Roll.Line> openedBy(Bearer bearer, Ledger ledger) {
        CampaignId only = bearer.campaign();
        return only == null
                ? ledger.roll().all()
                : ledger.roll().find(only).stream().toList();
    }

    public static CampaignCard of(Roll.Line line, Ledger ledger) {
        CampaignId id = line.id();
        try {
            Timeline timeline = ledger.streams().get(id).timeline();
            Campaign today = timeline.today();
            Rulebook rules = Rulebook.of(today);
            return new CampaignCard(
                    id,
                    CampaignStarted.NAME.in(today),
                    rules.system(),
                    rules.title(),
                    GameTime.now(today).day(),
                    timeline.size(),
                    line.archived(),
                    null);
        } catch (RefusedException refused) {
            return new CampaignCard(
                    id,
                    id.value(),
                    null,
                    null,
                    0,
                    line.entries(),
                    line.archived(),
                    refused.refusal().detail());
        }
    }
}
