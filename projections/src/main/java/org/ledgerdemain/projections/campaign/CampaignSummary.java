package org.ledgerdemain.projections.campaign;

import java.util.stream.Stream;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;
import org.ledgerdemain.projections.rows.Projector;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.StoredRow;

/** What a list of campaigns shows of each. */
public record CampaignSummary(String name, String system, String rulebook, int day) {
    public static final String PROJECTION = "summary";

    public static CampaignSummary of(Campaign campaign) {
        // Any key of the campaign reads it.
        Rulebook rules = Rulebook.of(Audience.everyoneIn(campaign).relabelled(campaign));
        return new CampaignSummary(
                CampaignStarted.NAME.in(campaign),
                rules.system(),
                rules.title(),
                GameTime.now(campaign).day());
    }

    /** Keeps its one row. */
    public static final class SummaryProjector implements Projector {
        @Override
        public Stream<StoredRow> rowsOf(Campaign today) {
            return Stream.of(StoredRow.of(PROJECTION, new Row<>(1, of(today))));
        }
    }
}
