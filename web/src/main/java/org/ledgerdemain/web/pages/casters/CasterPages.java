package org.ledgerdemain.web.pages.casters;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.projections.campaign.CampaignViews.ListContacts;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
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
        boolean all = request.query().flag("all");
        return pages.show(
                request,
                (context, frame) -> Caster.ALL.has(context.campaign(), context.holder(id))
                        ? Pages.TEMPLATES.pagesCaster(frame, CasterPage.of(context, context.ask(new GetSheet(id)), all))
                        : Pages.TEMPLATES.pagesMember(frame, Holdings.of(context, id, all)));
    }

    @Get("/sheets")
    String sheets(RequestContext request) {
        String only = request.query().text("caster");
        Predicate<CasterId> wanted = id -> only == null || only.equals(id.value());
        return pages.show(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesSheets(
                        frame.isGm() ? frame.at(context.asEveryoneKnowsIt().campaign(), frame.asOf()) : frame,
                        CasterPage.ofTheParty(context, wanted),
                        Holdings.ofMembersAndFunds(context, wanted)));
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
        return list(
                request,
                context -> BelongingsPage.of(context, null, request.query().paging()));
    }

    @Get("/items")
    String items(RequestContext request) {
        return list(
                request,
                context -> BelongingsPage.ofItems(context, null, request.query().paging()));
    }

    private String list(RequestContext request, Function<QueryContext, BelongingsPage> things) {
        return pages.show(request, (context, frame) -> {
            BelongingsPage page = things.apply(context);
            Long next = page.things().nextAfter();
            return Pages.TEMPLATES.pagesLibrary(
                    frame, page, next == null ? null : request.query().with("after", next));
        });
    }
}
