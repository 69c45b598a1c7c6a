package org.ledgerdemain.web.requests;

import io.micronaut.http.HttpRequest;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.web.access.AuthFilter;

/** A key's bearer at the campaign in the URL. */
public record RequestContext(CampaignId campaign, Author author, QueryString query) {
    static RequestContext of(HttpRequest<?> request) {
        return new RequestContext(
                AuthFilter.campaignOf(request).orElseThrow(),
                AuthFilter.bearerOf(request).author(),
                new QueryString(request));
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

    public HttpRequest<?> http() {
        return query.request();
    }
}
