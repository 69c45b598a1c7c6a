package org.ledgerdemain.web.pages.table;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.List;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.projections.proposals.Proposal;
import org.ledgerdemain.projections.proposals.Proposals;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.RefusalNotice;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(value = Frame.PATH, produces = Pages.HTML)
@Consumes(MediaType.ALL)
final class TablePages {
    private final Pages pages;
    private final Proposals proposals;
    private final Bell bell;

    TablePages(Pages pages, Proposals proposals, Bell bell) {
        this.pages = pages;
        this.proposals = proposals;
        this.bell = bell;
    }

    @Get
    @Needs(Clearance.VIEWER)
    String table(Visit visit) {
        List<Proposal> asked = proposals.seenBy(visit.campaign(), visit.author());
        return pages.show(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesTable(
                        frame,
                        TableScreen.of(
                                reading,
                                frame.plays() ? asked : List.of(),
                                proposals.ledger().json())));
    }

    @Post("/proposals/{id}/approve")
    @Needs(Clearance.GM)
    HttpResponse<String> approve(Visit visit, @PathVariable String id, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        try {
            if (!(isRepeated(visit, id) && proposals.isApproved(visit.campaign(), id))) {
                proposals.approve(visit.campaign(), visit.author(), id, typed.orNull("override"));
            }
        } catch (RefusedException refused) {
            return RefusalNotice.of(refused, visit, typed).replyTo(visit.query().request());
        }
        bell.ring(visit.campaign());
        return Replies.done(visit, typed);
    }

    @Post("/proposals/{id}/dismiss")
    @Needs(Clearance.PLAYER)
    HttpResponse<String> dismiss(Visit visit, @PathVariable String id, Sent<Typed> body) {
        if (!isRepeated(visit, id) || proposals.isApproved(visit.campaign(), id)) {
            proposals.dismiss(visit.campaign(), visit.author(), id);
        }
        bell.ring(visit.campaign());
        return Replies.done(visit, Replies.posted(body));
    }

    private boolean isRepeated(Visit visit, String id) {
        return Tap.mayRepeat(visit) && !proposals.isListed(visit.campaign(), visit.author(), id);
    }
}
