package org.ledgerdemain.web.pages.outbox;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import java.util.Optional;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.requests.RequestContext;

/** A tap that was cancelled after an attempt to send it may have arrived all the same. Its player is told if it did. */
@Controller(value = Frame.PATH + "/taps", produces = Pages.HTML)
@Consumes(MediaType.ALL)
record CancelPages(Ledger ledger, ProposalService proposals, TapFilter attempts) {
    @Post("/cancel")
    @RequiresRole(AccessLevel.PLAYER)
    HttpResponse<String> cancel(RequestContext request) {
        Tap tap = Tap.of(request.http(), FormData.NOTHING);
        attempts.requireNoOtherAttempt(request.http(), tap);
        Optional<Integer> entry =
                ledger.streams().get(request.campaign()).answerTo(request.author(), tap.idempotency());
        if (entry.isPresent()) {
            return tooLate("It was already recorded, as entry " + entry.get() + ". Undo it, or ask the GM to.");
        }
        return proposals
                        .madeBy(request.campaign(), request.author(), tap.idempotency())
                        .isPresent()
                ? tooLate("It had already gone to the GM. While it waits, you can withdraw it at the table.")
                : HttpResponse.noContent();
    }

    private static HttpResponse<String> tooLate(String words) {
        return HttpResponse.ok(
                Pages.TEMPLATES.pagesTold("Too late to cancel. " + words, null).render());
    }
}
