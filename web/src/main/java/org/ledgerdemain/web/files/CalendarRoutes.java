package org.ledgerdemain.web.files;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.calendar.Dates;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.casters.DateView;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.Takes;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN)
@Needs(Clearance.VIEWER)
final class CalendarRoutes {
    /** Null in a campaign that counts in days. */
    record CalendarInUse(
            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Calendar calendar) {}

    private final ReadModels views;

    CalendarRoutes(ReadModels views) {
        this.views = views;
    }

    @Get("/calendar")
    @Operation(summary = "The world's calendar, if the campaign has one")
    CalendarInUse calendar(Viewpoint viewpoint) {
        return views.ask(
                viewpoint,
                reading -> new CalendarInUse(Calendar.of(reading.campaign()).orElse(null)));
    }

    @Get("/date")
    @Operation(summary = "Turn a day's number into its date, or a date into its number; today's, if no day is given")
    @Takes("day")
    DateView date(Visit visit) {
        String typed = visit.query().text("day");
        return views.ask(
                visit.today(),
                reading -> DateView.of(
                        reading.campaign(),
                        typed == null ? reading.now().day() : Dates.dayOf(reading.campaign(), typed)));
    }
}
