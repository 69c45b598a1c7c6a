package org.ledgerdemain.web.pages.outbox;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import java.util.Optional;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.projections.proposals.CommandBatch;
import org.ledgerdemain.projections.proposals.Proposals;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.requests.Visit;

/** A tap that was cancelled after an attempt to send it may have arrived all the same. Its player is told if it did. */
@Controller(value = Frame.PATH + "/taps", produces = Pages.HTML)
@Consumes(MediaType.ALL)
final class CancelPages {
    private final Proposals proposals;

    CancelPages(Proposals proposals) {
        this.proposals = proposals;
    }

    @Post("/cancel")
    @Needs(Clearance.PLAYER)
    HttpResponse<String> cancel(Visit visit) {
        Tap tap = Tap.of(visit.query().request(), Typed.NOTHING);
        CampaignStream stream = proposals.ledger().streams().get(visit.campaign());
        Optional<Integer> entry = stream.answerTo(visit.author(), tap.idempotency());
        if (entry.isPresent() || CommandBatch.isBegun(stream, tap.once())) {
            return tooLate("It was already recorded"
                    + entry.map(number -> ", as entry " + number).orElse("") + ". Undo it, or ask the GM to.");
        }
        return proposals.isFiled(visit.campaign(), visit.author(), tap.once())
                ? tooLate("It had already gone to the GM. While it waits, you can withdraw it at the table.")
                : HttpResponse.noContent();
    }

    private static HttpResponse<String> tooLate(String words) {
        return HttpResponse.ok(
                Pages.TEMPLATES.pagesTold("Too late to cancel. " + words, null).render());
    }
}
