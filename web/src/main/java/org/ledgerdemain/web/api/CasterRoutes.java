package org.ledgerdemain.web.api;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.casters.KnownSpells.ListKnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.items.Items.ListItems;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Why.GetStatement;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.table.Cards;
import org.ledgerdemain.projections.table.Cards.ListActions;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;

@Controller(Api.CAMPAIGN + "/casters")
@RequiresRole(AccessLevel.VIEWER)
record CasterRoutes(ReadModels views, Ledger ledger) {
    @Get
    @Operation(summary = "The casters' sheets")
    Pager.Listing<Sheet> sheets(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListSheets(pager.paging())));
    }

    @Get("/{id}")
    @Operation(summary = "A caster's sheet")
    Sheet sheet(Viewpoint viewpoint, @PathVariable String id) {
        return views.ask(viewpoint, new GetSheet(id));
    }

    @Get("/{id}/spells")
    @Operation(summary = "The spells that a caster knows, and whether each can be cast")
    Pager.TotalledListing<KnownSpells.KnownSpell, KnownSpells.SpellTotals> casterSpells(
            Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new ListKnownSpells(id, pager.paging())));
    }

    @Get("/{id}/debts")
    @Operation(summary = "What a caster owes and is owed")
    Pager.TotalledListing<Debts.DebtView, Debts.DebtTotals> casterDebts(
            Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new ListDebts(id, pager.paging())));
    }

    @Get("/{id}/downtime")
    @Operation(summary = "A caster's projects with their receipts; the totals hold failed attempts and bars")
    Pager.TotalledListing<Downtime.ProjectView, Downtime.DowntimeTotals> casterDowntime(
            Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new ListProjects(id, pager.paging())));
    }

    @Get("/{id}/items")
    @Operation(summary = "The magic items that a caster, a member or a fund owns or holds")
    Pager.Listing<ItemView> casterItems(Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new ListItems(id, pager.paging())));
    }

    @Get("/{id}/actions")
    @Operation(summary = "What the key may do for a caster now, each with a command that is ready to send")
    Pager.Listing<Cards.ActionView> casterActions(Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        List<Cards.ActionView> actions = views.ask(viewpoint, new ListActions(id));
        return pager.list(ledger.campaigns().get(viewpoint.campaign()).archived() ? List.of() : actions);
    }

    @Get("/{id}/statement")
    @Operation(summary = "Every change to a caster's purse, with a running balance")
    Pager.Listing<Line> purseStatement(Viewpoint viewpoint, Pager pager, @PathVariable String id) {
        return pager.list(views.ask(viewpoint, new GetStatement(id, pager.paging())));
    }
}
