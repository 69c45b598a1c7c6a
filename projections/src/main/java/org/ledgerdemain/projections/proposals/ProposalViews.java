package org.ledgerdemain.projections.proposals;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Trial;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.application.proposals.ProposalStatus;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;
import org.ledgerdemain.projections.story.Wording;

/** Puts proposals into words. */
public final class ProposalViews implements QueryHandlers {
    public record DescribeProposal(Proposal proposal) implements Query<ProposalView> {}

    /** How its entries would read if it were approved now. Empty if the rules would refuse one. */
    public record ForetellProposal(Proposal proposal) implements Query<String> {}

    /**
     * A proposal.
     *
     * @param summary what it recorded or would record or, where the rules refuse that, what it is about
     * @param reason the GM's, for declining
     * @param entries those that its approval recorded
     */
    public record ProposalView(
            String id,
            ProposalStatus status,
            String summary,
            String by,
            List<Instruction> commands,
            @Nullable String reason,
            List<Integer> entries) {}

    @QueryHandler
    ProposalView handle(DescribeProposal query, QueryContext context) {
        Proposal proposal = query.proposal();
        String told = proposal.entries().isEmpty()
                ? handle(new ForetellProposal(proposal), context)
                : proposal.entries().stream()
                        .flatMap(entry -> Journal.anyEntry(context, entry).stream())
                        .map(EntryView::summary)
                        .collect(joining(" "));
        String summary = told.isBlank()
                ? proposal.commands().stream()
                        .map(it -> outline(context, it.command()))
                        .collect(joining(" "))
                : told;
        return new ProposalView(
                proposal.id(),
                proposal.status(),
                summary,
                proposal.by().name(),
                proposal.commands(),
                proposal.reason(),
                proposal.entries());
    }

    @QueryHandler
    String handle(ForetellProposal query, QueryContext context) {
        List<Trial> trials = Trial.inTurn(
                context.game(),
                context.whole(),
                Proposal.withGmRights(query.proposal().by()),
                query.proposal().commands(),
                Instant.EPOCH);
        return trials.stream().anyMatch(trial -> trial.refusal().isPresent())
                ? ""
                : trials.stream()
                        .map(Trial::after)
                        .flatMap(after ->
                                EntryView.of(context.game(), after, after.size(), Audience.of(context.reader(), after))
                                        .stream())
                        .map(EntryView::summary)
                        .collect(joining(" "));
    }

    private static String outline(QueryContext context, Command command) {
        String name = Wording.spaced(Catalog.nameOf(command.getClass()).value());
        List<Id> named = Mentions.direct(command).stream()
                .filter(id -> id instanceof Worded && context.sees(id))
                .toList();
        return named.isEmpty() ? name + "." : context.seen().phrase("{}: {}.", name, named);
    }
}
