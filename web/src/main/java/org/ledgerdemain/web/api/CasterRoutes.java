package org.ledgerdemain.web.api;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.SpellsOf;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Why;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Pager;

@Controller(Api.CAMPAIGN + "/casters")
@Needs(Clearance.VIEWER)
final class CasterRoutes {
    private final ReadModels views;

    CasterRoutes(ReadModels views) {
        this.views = views;
    }

    @Get
    @Operation(summary = "The casters' sheets")
    Pager.Listing<Sheet> sheets(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, Sheet.all(pager.paging())));
    }

    @Get("/{id}")
    @Operation(summary = "A caster's sheet")
    Sheet sheet(Viewpoint viewpoint, @PathVariable String id) {
        return views.ask(viewpoint, Sheet.of(id));
    }

    @Get("/{id}/spells")
    @Operation(summary = "The spells that a caster knows, and whether each can be cast")
    Pager.TotalledListing<SpellsOf.KnownSpell, SpellsOf.SpellTotals> casterSpells(
            Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new SpellsOf(id, pager.paging())));
    }

    @Get("/{id}/debts")
    @Operation(summary = "What a caster owes and is owed")
    Pager.TotalledListing<Debts.DebtView, Debts.DebtTotals> casterDebts(
            Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new Debts(id, pager.paging())));
    }

    @Get("/{id}/downtime")
    @Operation(summary = "A caster's projects with their receipts; the totals hold failed attempts and bars")
    Pager.TotalledListing<Downtime.ProjectView, Downtime.DowntimeTotals> casterDowntime(
            Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new Downtime(id, pager.paging())));
    }

    @Get("/{id}/scrolls")
    @Operation(summary = "The scrolls that a caster owns or holds")
    Pager.Listing<Scrolls.ScrollView> casterScrolls(Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new Scrolls(id, pager.paging())));
    }

    @Get("/{id}/statement")
    @Operation(summary = "Every change to a caster's purse, with a running balance")
    Pager.Listing<Line> purseStatement(Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.<Page<Line>>ask(
                viewpoint, reading -> new Why(Figure.purse(reading.caster(id)), pager.paging()).read(reading)));
    }
}
