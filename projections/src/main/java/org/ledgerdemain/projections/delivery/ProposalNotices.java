package org.ledgerdemain.projections.delivery;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.application.proposals.ProposalTable;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.delivery.channels.WaitingProposal;
import org.ledgerdemain.projections.proposals.ProposalViews.DescribeProposal;
import org.ledgerdemain.projections.query.QueryContext;

/** Which of the waiting proposals a subscriber has been told of. A crash between the telling and its note makes it come twice. */
final class ProposalNotices {
    private static final Author ANYONE = new Author("subscriber", "", Role.VIEWER, List.of());

    private final Database database;
    private final Ledger ledger;
    private final ProposalTable proposals;

    ProposalNotices(Database database, Ledger ledger) {
        this.database = database;
        this.ledger = ledger;
        this.proposals = new ProposalTable(database, ledger);
    }

    /** The oldest that it has not been told of. The address is where the campaign's pages are. */
    Optional<WaitingProposal> next(Subscription.Key key, String address) {
        Set<String> told = database.jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT proposal FROM subscription_notice WHERE campaign = ? AND subscriber = ?",
                                key.campaign().value(),
                                key.id())
                        .mapTo(String.class)
                        .set());
        return proposals.waiting(key.campaign()).stream()
                .filter(proposal -> !told.contains(proposal.id()))
                .findFirst()
                .map(it -> new WaitingProposal(
                        key.campaign(),
                        it.id(),
                        it.by().name(),
                        summary(key.campaign(), it),
                        address + "#proposal-" + it.id()));
    }

    void noteTold(Subscription.Key key, WaitingProposal waiting) {
        database.write(sql -> sql.execute(
                "INSERT INTO subscription_notice (campaign, subscriber, proposal) VALUES (?, ?, ?)",
                key.campaign().value(),
                key.id(),
                waiting.proposal()));
    }

    private String summary(CampaignId campaign, Proposal proposal) {
        Timeline timeline = ledger.streams().get(campaign).timeline();
        return proposal.isSecret()
                ? "It is a secret."
                : QueryContext.folded(
                                campaign, ledger.games().of(timeline.today()), timeline, ANYONE, History.CORRECTED)
                        .ask(new DescribeProposal(proposal))
                        .summary();
    }
}
