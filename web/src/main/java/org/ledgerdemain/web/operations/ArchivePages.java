package org.ledgerdemain.web.operations;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.CampaignCard;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Sent;

/** Outside the campaign's own pages, so that they work for one that cannot be read. */
@Controller(value = "/campaigns/{id}", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@Needs(Clearance.OWNER)
final class ArchivePages {
    private final Archive archive;

    ArchivePages(Archive archive) {
        this.archive = archive;
    }

    @Get
    String choices(@PathVariable String id) {
        return Pages.TEMPLATES
                .pagesArchive(CampaignCard.of(archive.ledger().campaigns().get(CampaignId.inUrl(id)), archive.views()))
                .render();
    }

    @Post("/archive")
    HttpResponse<String> archive(Query query, @PathVariable String id, Sent<Typed> body) {
        archive.setArchived(
                CampaignId.inUrl(id), Replies.posted(body).get("archived").equals("true"));
        return Replies.goTo(query.request(), "/");
    }

    @Post("/delete")
    HttpResponse<String> delete(Query query, @PathVariable String id, Sent<Typed> body) {
        CampaignId campaign = CampaignId.inUrl(id);
        if (!Replies.posted(body).get("sure").equalsIgnoreCase(id)) {
            throw new InvalidField("The id", "must be " + id + ". Nothing was deleted");
        }
        archive.delete(campaign);
        return Replies.goTo(query.request(), "/");
    }
}
