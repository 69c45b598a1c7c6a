package org.ledgerdemain.web.pages.casters;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import org.ledgerdemain.projections.campaign.CampaignViews.ListContacts;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Recent;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(value = Frame.PATH, produces = Pages.HTML)
@RequiresRole(AccessLevel.VIEWER)
record CasterPages(Pages pages) {
    @Get("/casters/{id}")
    String caster(RequestContext request, @PathVariable String id) {
        return pages.show(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesCaster(
                        frame,
                        CasterPage.of(
                                context,
                                context.ask(new GetSheet(id)),
                                request.query().flag("all"))));
    }

    @Get("/sheets")
    String sheets(RequestContext request) {
        return pages.show(
                request, (context, frame) -> Pages.TEMPLATES.pagesSheets(frame, CasterPage.ofTheParty(context)));
    }

    @Get("/debts")
    String debts(RequestContext request) {
        return pages.show(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesDebts(
                        frame,
                        Recent.debts(context, null, request.query().flag("all")),
                        context.ask(new ListContacts(Paging.WIDEST)).items()));
    }

    @Get("/library")
    String library(RequestContext request) {
        return pages.show(request, (context, frame) -> {
            var page = BelongingsPage.of(context, null, request.query().paging());
            Long next = page.things().nextAfter();
            return Pages.TEMPLATES.pagesLibrary(
                    frame, page, next == null ? null : request.query().with("after", next));
        });
    }
}
