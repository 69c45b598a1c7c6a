package org.ledgerdemain.projections.proposals;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.downtime.QueueWork;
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

    /**
     * A proposal.
     *
     * @param summary what it recorded or would record or, where the rules refuse that, what it is about
     * @param reason what the GM said with their answer, or why it lapsed
     * @param entries those that its approval recorded
     * @param onOtherTerms whether those are not just what was asked for
     * @param objection for a GM, why the rules would now refuse one that waits
     */
    public record ProposalView(
            String id,
            ProposalStatus status,
            String summary,
            String by,
            List<Instruction> commands,
            @Nullable String reason,
            List<Integer> entries,
            boolean onOtherTerms,
            @Nullable String objection) {}

    @QueryHandler
    ProposalView handle(DescribeProposal query, QueryContext context) {
        Proposal proposal = query.proposal();
        List<Trial> trials = !proposal.entries().isEmpty()
                ? List.of()
                : Trial.inTurn(
                        context.game(),
                        context.whole(),
                        Proposal.withGmRights(proposal.by()),
                        proposal.commands(),
                        Instant.EPOCH);
        Optional<Refusal> objection =
                trials.stream().flatMap(trial -> trial.refusal().stream()).findFirst();
        Stream<EntryView> recorded =
                proposal.entries().stream().flatMap(entry -> Journal.anyEntry(context, entry).stream());
        Stream<EntryView> foretold = trials.stream()
                .filter(any -> objection.isEmpty())
                .map(Trial::after)
                .flatMap(after ->
                        EntryView.of(context.game(), after, after.size(), Audience.of(context.reader(), after))
                                .stream());
        String told = Stream.concat(recorded, foretold).map(EntryView::summary).collect(joining(" "));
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
                proposal.entries(),
                proposal.onOtherTerms(),
                objection
                        .filter(any -> proposal.waits() && context.reader().isGm())
                        .map(Refusal::detail)
                        .orElse(null));
    }

    private static String outline(QueryContext context, Command command) {
        if (command instanceof QueueWork queued) {
            return outline(context, queued.command());
        }
        String name = Wording.spaced(Catalog.nameOf(command.getClass()).value());
        List<Id> named = Mentions.direct(command).stream()
                .filter(id -> id instanceof Worded && context.sees(id))
                .toList();
        return named.isEmpty() ? name + "." : context.seen().phrase("{}: {}.", name, named);
    }
}
