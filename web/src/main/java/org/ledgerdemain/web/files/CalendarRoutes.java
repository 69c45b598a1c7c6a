package org.ledgerdemain.web.files;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.campaign.CampaignViews;
import org.ledgerdemain.projections.campaign.CampaignViews.GetCalendar;
import org.ledgerdemain.projections.campaign.CampaignViews.GetDate;
import org.ledgerdemain.projections.campaign.DateView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.QueryParameters;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN)
@RequiresRole(AccessLevel.VIEWER)
record CalendarRoutes(ReadModels views) {

    @Get("/calendar")
    @Operation(summary = "The world's calendar, if the campaign has one")
    CampaignViews.CalendarInUse calendar(Viewpoint viewpoint) {
        return views.ask(viewpoint, new GetCalendar());
    }

    @Get("/date")
    @Operation(summary = "Turn a day's number into its date, or a date into its number; today's, if no day is given")
    @QueryParameters("day")
    DateView date(RequestContext request) {
        return views.ask(request.today(), new GetDate(request.query().text("day")));
    }
}
