package org.ledgerdemain.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.application.proposals.ProposalStatus;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.proposals.ProposalViews.DescribeProposal;
import org.ledgerdemain.projections.proposals.ProposalViews.ProposalView;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Preconditions;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN + "/proposals")
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.VIEWER)
record ProposalRoutes(ProposalService proposals, Ledger ledger, ReadModels views) {
    record NewProposal(List<Instruction> commands) {}

    /** With commands, the proposal is approved on those terms instead. */
    record Approval(
            @Nullable List<Instruction> commands, @Nullable String reason) {}

    record ProposalDecline(@Nullable String reason) {}

    @Post
    @RequiresRole(AccessLevel.PLAYER)
    @Status(HttpStatus.CREATED)
    @Operation(summary = "Ask the GM for commands that a player may not send alone")
    HttpResponse<ProposalView> propose(
            RequestContext request, Preconditions preconditions, RequestBody<NewProposal> body) {
        JsonNode sent = body.tree();
        NewProposal asked = ledger.json().read(sent, NewProposal.class, ledger.gameOf(request.campaign()));
        Proposal made = proposals.propose(preconditions.submission(request, asked.commands(), sent));
        return HttpResponse.created(
                view(request, made), URI.create(Api.pathOf(request.campaign()) + "/proposals/" + made.id()));
    }

    @Get
    @Operation(summary = "The proposals, oldest first: all of them for a GM, and their own for a player")
    @QueryParameters("status")
    Pager.Listing<ProposalView> proposals(RequestContext request, Pager pager) {
        Optional<ProposalStatus> status = request.query().choice("status", ProposalStatus.class);
        List<Proposal> all = proposals.seenBy(request.campaign(), request.author());
        QueryContext context = views.snapshot(request.today());
        return pager.list(pager.paging()
                .of(
                        all,
                        it -> status.map(it.status()::equals).orElse(true),
                        it -> context.ask(new DescribeProposal(it))));
    }

    @Get("/{id}")
    @Operation(summary = "One proposal")
    ProposalView proposal(RequestContext request, @PathVariable String id) {
        return view(request, proposals.get(request.campaign(), request.author(), id));
    }

    @Post("/{id}/approve")
    @RequiresRole(AccessLevel.GM)
    @Operation(summary = "Record a proposal's commands, or others in their place: all or none, and once")
    ProposalView approveProposal(RequestContext request, @PathVariable String id, RequestBody<Approval> body) {
        Approval approval = ledger.json().read(body.treeOrEmpty(), Approval.class, ledger.gameOf(request.campaign()));
        return view(
                request,
                proposals.approve(request.campaign(), request.author(), id, approval.commands(), approval.reason()));
    }

    @Post("/{id}/decline")
    @RequiresRole(AccessLevel.GM)
    @Operation(summary = "Decline a proposal, with a reason for its player")
    ProposalView declineProposal(RequestContext request, @PathVariable String id, RequestBody<ProposalDecline> body) {
        return view(
                request,
                proposals.decline(
                        request.campaign(),
                        request.author(),
                        id,
                        body.read(body.treeOrEmpty()).reason()));
    }

    @Post("/{id}/withdraw")
    @RequiresRole(AccessLevel.PLAYER)
    @Operation(summary = "Take back a proposal of one's own")
    ProposalView withdrawProposal(RequestContext request, @PathVariable String id) {
        return view(request, proposals.withdraw(request.campaign(), request.author(), id));
    }

    private ProposalView view(RequestContext request, Proposal proposal) {
        return views.ask(request.today(), new DescribeProposal(proposal));
    }
}
