package org.ledgerdemain.projections;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.secrecy.Audience;

/** What a list of campaigns shows of each. */
public record Cover(String name, String system, String rulebook, int day) {

    static final long PLACE = 1;
    static final Shelf<Cover> SHELF = Shelf.ofState("cover", Cover.class, campaign -> Stream.of(row(campaign)));

    static Row<Cover> row(Campaign campaign) {
        // Any key of the campaign reads its cover.
        Rulebook rules = Rulebook.of(Audience.everyoneIn(campaign).relabelled(campaign));
        return new Row<>(
                PLACE,
                new Cover(
                        CampaignStarted.NAME.in(campaign),
                        rules.system(),
                        rules.title(),
                        GameTime.now(campaign).day()));
    }
}
