package org.ledgerdemain.web.api;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import java.net.URI;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.projections.entries.EntryView;

/** The paths and media types that routes share. A download also "produces" any type, for clients that ask for JSON everywhere. */
public final class Api {
    public static final String CAMPAIGNS = "/api/v1/campaigns";
    public static final String CAMPAIGN = CAMPAIGNS + "/{campaign}";
    public static final String NDJSON = "application/x-ndjson";
    public static final String YAML = "application/yaml";
    static final String MARKDOWN = "text/markdown;charset=utf-8";

    private Api() {}

    /** The reply to a command that was recorded. */
    public static MutableHttpResponse<EntryView> created(CampaignId campaign, EntryView entry) {
        return HttpResponse.created(entry, URI.create(pathOf(campaign) + "/entries/" + entry.entry()))
                .header(HttpHeaders.ETAG, tagOf(entry.entry()));
    }

    public static String pathOf(CampaignId campaign) {
        return CAMPAIGNS + "/" + campaign.value();
    }

    static String tagOf(int entry) {
        return "\"" + entry + "\"";
    }
}
