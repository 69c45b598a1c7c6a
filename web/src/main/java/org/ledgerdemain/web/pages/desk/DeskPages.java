package org.ledgerdemain.web.pages.desk;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import java.util.List;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.casters.Registers;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Menu;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Recent;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.requests.Visit;

@Controller(value = Frame.PATH, produces = Pages.HTML)
@Needs(Clearance.VIEWER)
final class DeskPages {
    private final Pages pages;
    private final Json json;

    DeskPages(Pages pages, Json json) {
        this.pages = pages;
        this.json = json;
    }

    @Get("/desk")
    String desk(Visit visit) {
        return pages.showToday(
                visit, (reading, frame) -> Pages.TEMPLATES.pagesDesk(frame, Menu.of(reading.game(), visit.author())));
    }

    @Get("/casters/{id}")
    String caster(Visit visit, @PathVariable String id) {
        return pages.show(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesCaster(
                        frame, CasterPage.of(reading, id, visit.query().flag("all"))));
    }

    @Get("/sheets")
    String sheets(Visit visit) {
        return pages.show(
                visit, (reading, frame) -> Pages.TEMPLATES.pagesSheets(frame, CasterPage.ofTheParty(reading)));
    }

    @Get("/planner")
    String planner(Visit visit) {
        return pages.showToday(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesPlanner(
                        frame, PlannerPage.of(reading, json, Replies.asked(visit.query()))));
    }

    @Get("/downtime")
    String downtime(Visit visit) {
        return pages.show(visit, (reading, frame) -> {
            List<DueItem> agenda = DueItem.all(reading);
            return Pages.TEMPLATES.pagesDowntime(
                    frame,
                    DowntimeChart.of(reading, visit.query().number("from"), agenda),
                    agenda,
                    Recent.projects(reading, null, visit.query().flag("all")));
        });
    }

    @Get("/debts")
    String debts(Visit visit) {
        return pages.show(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesDebts(
                        frame,
                        Recent.debts(reading, null, visit.query().flag("all")),
                        Registers.contacts(Paging.WIDEST).read(reading).items()));
    }

    @Get("/library")
    String library(Visit visit) {
        return pages.show(visit, (reading, frame) -> {
            Page<Scrolls.ScrollView> scrolls = new Scrolls(null, visit.query().paging()).read(reading);
            return Pages.TEMPLATES.pagesLibrary(
                    frame,
                    scrolls.items(),
                    Registers.books(Paging.WIDEST).read(reading).items(),
                    scrolls.nextAfter() == null ? null : visit.query().with("after", scrolls.nextAfter()));
        });
    }
}
