package org.ledgerdemain.web.pages.table;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.List;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.RefusalNotice;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(value = Frame.PATH + "/proposals/{id}", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.PLAYER)
record ProposalPages(ProposalService proposals) {
    @Post("/approve")
    @RequiresRole(AccessLevel.GM)
    HttpResponse<String> approve(RequestContext request, @PathVariable String id, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body);
        String override = typed.orNull("override");
        try {
            List<Instruction> terms = override == null
                    ? null
                    : proposals.get(request.campaign(), request.author(), id).commands().stream()
                            .map(command -> command.overriding(override))
                            .toList();
            proposals.approve(request.campaign(), request.author(), id, terms);
        } catch (RefusedException refused) {
            return RefusalNotice.of(refused, request, typed).replyTo(request.http());
        }
        return Replies.done(request, typed);
    }

    @Post("/decline")
    @RequiresRole(AccessLevel.GM)
    HttpResponse<String> decline(RequestContext request, @PathVariable String id, RequestBody<FormData> body) {
        proposals.decline(request.campaign(), request.author(), id, null);
        return Replies.done(request, Replies.posted(body));
    }

    @Post("/withdraw")
    HttpResponse<String> withdraw(RequestContext request, @PathVariable String id, RequestBody<FormData> body) {
        proposals.withdraw(request.campaign(), request.author(), id);
        return Replies.done(request, Replies.posted(body));
    }

    @Post("/clear")
    HttpResponse<String> clear(RequestContext request, @PathVariable String id, RequestBody<FormData> body) {
        proposals.clear(request.campaign(), request.author(), id);
        return Replies.done(request, Replies.posted(body));
    }
}
