package org.ledgerdemain.web.api;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.casters.Registers;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.requests.Pager;

/** The lists that run across the whole campaign. */
@Controller(Api.CAMPAIGN)
@Needs(Clearance.VIEWER)
final class TableRoutes {
    private final ReadModels views;

    TableRoutes(ReadModels views) {
        this.views = views;
    }

    @Get("/debts")
    @Operation(summary = "Who owes whom")
    Pager.TotalledListing<Debts.DebtView, Debts.DebtTotals> debts(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new Debts(null, pager.paging())));
    }

    @Get("/downtime")
    @Operation(summary = "Everyone's projects")
    Pager.TotalledListing<Downtime.ProjectView, Downtime.DowntimeTotals> downtime(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new Downtime(null, pager.paging())));
    }

    @Get("/agenda")
    @Operation(summary = "The rolls, work and debts that come due, soonest first")
    Pager.Listing<DueItem> agenda(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.<List<DueItem>>ask(viewpoint, DueItem::all));
    }

    @Get("/spells")
    @Operation(summary = "The spells of the rulebook")
    Pager.Listing<Registers.ListedSpell> spells(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, Registers.spells(pager.paging())));
    }

    @Get("/contacts")
    @Operation(summary = "Guilds, temples and others who have no purse in the ledger")
    Pager.Listing<Contact> contacts(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, Registers.contacts(pager.paging())));
    }

    @Get("/books")
    @Operation(summary = "Captured spell books")
    Pager.Listing<SpellBook> books(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, Registers.books(pager.paging())));
    }

    @Get("/scrolls")
    @Operation(summary = "Every scroll, with its custody and its history")
    Pager.Listing<Scrolls.ScrollView> scrolls(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new Scrolls(null, pager.paging())));
    }
}
