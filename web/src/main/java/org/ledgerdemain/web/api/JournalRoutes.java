package org.ledgerdemain.web.api;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.entries.AmendmentView;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Amendments.ListAmendments;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.JournalSearch;
import org.ledgerdemain.web.requests.Pager;

@Controller(Api.CAMPAIGN)
@RequiresRole(AccessLevel.VIEWER)
record JournalRoutes(ReadModels views) {
    @Get("/entries")
    @Operation(summary = "The journal, oldest first")
    Pager.Listing<EntryView> entries(JournalSearch asked, Pager pager) {
        return pager.list(views.ask(asked.viewpoint(), new SearchJournal(asked.search(), pager.paging())));
    }

    @Get("/entries/{number}")
    @Operation(summary = "One entry")
    EntryView entry(Viewpoint viewpoint, @PathVariable int number) {
        return views.ask(viewpoint, new GetEntry(number));
    }

    @Get("/entries/{number}/amendments")
    @Operation(summary = "What an undo or a correction did to each entry, however many")
    Pager.Listing<AmendmentView> amendments(Viewpoint viewpoint, Pager pager, @PathVariable int number) {
        return pager.list(views.ask(viewpoint, new ListAmendments(number, pager.paging())));
    }

    @Get("/why/{figure}")
    @Operation(
            summary =
                    "The entries that made a figure, such as purse:ilsa, slots:ilsa, debt:d1 or spell:ilsa:fire-burst")
    Pager.Listing<Line> why(Viewpoint viewpoint, Pager pager, @PathVariable String figure) {
        return pager.list(views.ask(viewpoint, new ExplainFigure(Figure.parse(figure), pager.paging())));
    }
}
