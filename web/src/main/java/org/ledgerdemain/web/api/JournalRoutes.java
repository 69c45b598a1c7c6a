package org.ledgerdemain.web.api;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.journal.AmendmentView;
import org.ledgerdemain.projections.journal.Amendments;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Why;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.JournalSearch;
import org.ledgerdemain.web.requests.Pager;

@Controller(Api.CAMPAIGN)
@Needs(Clearance.VIEWER)
final class JournalRoutes {
    private final ReadModels views;

    JournalRoutes(ReadModels views) {
        this.views = views;
    }

    @Get("/entries")
    @Operation(summary = "The journal, oldest first")
    Pager.Listing<EntryView> entries(JournalSearch asked, Pager pager) {
        return pager.list(views.ask(asked.viewpoint(), new Journal(asked.search(), pager.paging())));
    }

    @Get("/entries/{number}")
    @Operation(summary = "One entry")
    EntryView entry(Viewpoint viewpoint, @PathVariable int number) {
        return views.ask(viewpoint, Journal.entry(number));
    }

    @Get("/entries/{number}/amendments")
    @Operation(summary = "What an undo or a correction did to each entry, however many")
    Pager.Listing<AmendmentView> amendments(Viewpoint viewpoint, Pager pager, @PathVariable int number) {
        return pager.list(views.ask(viewpoint, new Amendments(number, pager.paging())));
    }

    @Get("/why/{figure}")
    @Operation(
            summary =
                    "The entries that made a figure, such as purse:ilsa, slots:ilsa, debt:d1 or spell:ilsa:fire-burst")
    Pager.Listing<Line> why(Viewpoint viewpoint, Pager pager, @PathVariable String figure) {
        return pager.list(views.ask(viewpoint, new Why(Figure.parse(figure), pager.paging())));
    }
}
