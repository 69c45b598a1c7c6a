package org.ledgerdemain.web.api;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.campaign.CampaignViews;
import org.ledgerdemain.projections.campaign.CampaignViews.ListContacts;
import org.ledgerdemain.projections.campaign.CampaignViews.ListSpells;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.downtime.DueItem;
import org.ledgerdemain.projections.downtime.DueItems.ListAgenda;
import org.ledgerdemain.projections.downtime.Notes;
import org.ledgerdemain.projections.downtime.QueueViews;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.effects.RunningEffects.ListEffects;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.items.Items.ListItems;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.money.Purses.ListPurses;
import org.ledgerdemain.projections.money.Purses.PurseView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;

/** The lists that run across the whole campaign. */
@Controller(Api.CAMPAIGN)
@RequiresRole(AccessLevel.VIEWER)
record TableRoutes(ReadModels views) {
    @Get("/debts")
    @Operation(summary = "Who owes whom")
    Pager.TotalledListing<Debts.DebtView, Debts.DebtTotals> debts(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListDebts(null, pager.paging())));
    }

    @Get("/purses")
    @Operation(summary = "Each caster, member and fund, with what is in their purse")
    Pager.Listing<PurseView> purses(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListPurses(pager.paging())));
    }

    @Get("/effects")
    @Operation(summary = "What is running, soonest first")
    Pager.Listing<EffectView> effects(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListEffects(null, pager.paging())));
    }

    @Get("/items")
    @Operation(summary = "The magic items")
    Pager.Listing<ItemView> items(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListItems(null, pager.paging())));
    }

    @Get("/downtime")
    @Operation(summary = "Everyone's projects")
    Pager.TotalledListing<Downtime.ProjectView, Downtime.DowntimeTotals> downtime(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListProjects(null, pager.paging())));
    }

    @Get("/queue")
    @Operation(summary = "The work that waits in each queue, with when it will begin or why it will not")
    Pager.Listing<QueueViews.QueuedView> queue(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new QueueViews.ListQueued(null)));
    }

    @Get("/notes")
    @Operation(summary = "The notes and reminders, oldest first")
    Pager.Listing<Notes.NoteView> notes(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new Notes.ListNotes(pager.paging())));
    }

    @Get("/agenda")
    @Operation(summary = "The rolls, work, debts and reminders that come due, soonest first")
    Pager.Listing<DueItem> agenda(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListAgenda()));
    }

    @Get("/spells")
    @Operation(summary = "The spells of the rulebook")
    Pager.Listing<CampaignViews.ListedSpell> spells(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListSpells(pager.paging())));
    }

    @Get("/contacts")
    @Operation(summary = "Guilds, temples and others who have no purse in the ledger")
    Pager.Listing<Contact> contacts(Viewpoint viewpoint, Pager pager) {
        return pager.list(views.ask(viewpoint, new ListContacts(pager.paging())));
    }
}
