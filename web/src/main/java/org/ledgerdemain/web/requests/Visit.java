package org.ledgerdemain.web.requests;

import io.micronaut.http.HttpRequest;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.web.access.Gate;

/** A key's bearer at the campaign in the URL. */
public record Visit(CampaignId campaign, Author author, Query query) {
    static Visit of(HttpRequest<?> request) {
        return new Visit(
                Gate.campaignOf(request).orElseThrow(), Gate.bearerOf(request).author(), new Query(request));
    }

    public Viewpoint today() {
        return Viewpoint.today(campaign, author);
    }

    /** At the moment and on the timeline that the URL names. */
    public Viewpoint viewpoint() {
        return at(query.moment("entry", "session", "day").orElse(Moment.NOW));
    }

    /** On the timeline that the URL names. */
    public Viewpoint at(Moment moment) {
        return new Viewpoint(campaign, author, moment, query.history("history"));
    }
}
