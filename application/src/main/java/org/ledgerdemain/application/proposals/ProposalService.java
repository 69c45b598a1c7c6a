package org.ledgerdemain.application.proposals;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.IdempotencyKeys;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;

/** Makes proposals, and settles each exactly once. Any request may be sent again, and then changes nothing. */
public final class ProposalService {
    private static final RefusalType SETTLED =
            RefusalType.of(RefusalType.Kind.CONFLICT, "proposal-settled", "The proposal is settled");

    private final Database database;
    private final Ledger ledger;
    private final ChangeNotifier notifier;
    private final ProposalTable table;

    public ProposalService(Database database, Ledger ledger, ChangeNotifier notifier) {
        this.database = database;
        this.ledger = ledger;
        this.notifier = notifier;
        this.table = new ProposalTable(database, ledger);
    }

    /** Whether the commands are not their author's to send, but are theirs to ask for. */
    public boolean isCalledFor(Submission submission) {
        CampaignStream stream = ledger.streams().get(submission.campaign());
        return submission.author().role() == Role.PLAYER
                && stream.answerTo(submission.author(), submission.idempotency())
                        .isEmpty()
                && (madeBy(submission.campaign(), submission.author(), submission.idempotency())
                                .isPresent()
                        || new ProposalRules(ledger, stream.timeline(), submission).needTheGm());
    }

    /** It is held to the rules now, as far as that tells no secret, and again on approval. */
    public Proposal propose(Submission submission) {
        CampaignId campaign = submission.campaign();
        return exclusively(campaign, () -> {
            Optional<Proposal> earlier = madeBy(campaign, submission.author(), submission.idempotency());
            if (earlier.isPresent() && !earlier.get().commands().equals(submission.instructions())) {
                throw IdempotencyKeys.KEY_REUSED
                        .because("This Idempotency-Key made another proposal. Use a new one for each.")
                        .raise();
            }
            return earlier.orElseGet(() -> add(submission));
        });
    }

    /** The entries are the GM's. With no other terms, they are what was proposed. */
    public Proposal approve(
            CampaignId campaign, Author gm, String id, @Nullable List<Instruction> terms, @Nullable String reason) {
        requireRole(gm.isGm(), "Only a GM approves a proposal.");
        Check.text("reason", reason);
        return exclusively(campaign, () -> {
            Proposal proposal = get(campaign, gm, id);
            List<Instruction> agreed = requireNonNullElse(terms, proposal.commands());
            Idempotency once = proposal.approvalOn(agreed, ledger.json());
            if (proposal.waits()) {
                ledger.submit(
                        new Submission(campaign, proposal.approvedBy(gm), proposal.toRecord(agreed), once, null, null));
            } else if (proposal.status() != ProposalStatus.APPROVED
                    || (terms != null
                            && !ledger.streams().get(campaign).idempotencyKeys().hasAnswered(once))) {
                throw settled(proposal);
            }
            table.settle(campaign, proposal, ProposalStatus.APPROVED, reason);
            return get(campaign, gm, id);
        });
    }

    public Proposal decline(CampaignId campaign, Author gm, String id, @Nullable String reason) {
        requireRole(gm.isGm(), "Only a GM declines a proposal. Withdraw it instead.");
        Check.text("reason", reason);
        return settle(campaign, gm, id, ProposalStatus.DECLINED, reason);
    }

    public Proposal withdraw(CampaignId campaign, Author player, String id) {
        get(campaign, player, id);
        requireRole(!player.isGm(), "Only its player withdraws a proposal. Decline it instead.");
        return settle(campaign, player, id, ProposalStatus.WITHDRAWN, null);
    }

    /** Takes an answered proposal off its player's table, with those that they made before it and have answers to. */
    public void clear(CampaignId campaign, Author player, String id) {
        get(campaign, player, id);
        requireRole(!player.isGm(), "Only its player clears a proposal away.");
        List<Proposal> own = table.uncleared(campaign, player);
        own.stream()
                .limit(own.stream().map(Proposal::id).toList().indexOf(id) + 1L)
                .filter(it -> !it.waits())
                .forEach(it -> table.clear(campaign, it.id()));
        notifier.publish(campaign);
    }

    /** A GM sees all, and a player their own. Oldest first. */
    public List<Proposal> seenBy(CampaignId campaign, Author reader) {
        return table.all(campaign).stream().filter(it -> isSeenBy(reader, it)).toList();
    }

    /** Those that wait and, for a player, the answered ones that they have not cleared away. */
    public List<Proposal> pendingFor(CampaignId campaign, Author reader) {
        return reader.isGm() ? table.waiting(campaign) : table.uncleared(campaign, reader);
    }

    /** Whether the author may have one more waiting. */
    public boolean hasRoomFor(CampaignId campaign, Author author) {
        return table.uncleared(campaign, author).stream()
                        .filter(Proposal::waits)
                        .count()
                < Limits.PROPOSALS;
    }

    public Proposal get(CampaignId campaign, Author reader, String id) {
        return find(campaign, reader, id).orElseThrow(() -> BadInput.notFound("proposal", id));
    }

    /** The proposal that a request with this key has made. */
    public Optional<Proposal> madeBy(CampaignId campaign, Author player, @Nullable Idempotency request) {
        return request == null ? Optional.empty() : find(campaign, player, idOf(player, request.key()));
    }

    /** Whether it has made one, even one that was approved so long ago that its row is gone. */
    public boolean hasMade(CampaignId campaign, Author author, Idempotency request) {
        return madeBy(campaign, author, request).isPresent()
                || !Proposal.entriesOf(
                                idOf(author, request.key()), ledger.streams().get(campaign))
                        .isEmpty();
    }

    private Proposal add(Submission submission) {
        CampaignId campaign = submission.campaign();
        ledger.campaigns().requireInPlay(campaign);
        CampaignStream stream = ledger.streams().get(campaign);
        var rules = new ProposalRules(ledger, stream.timeline(), submission);
        rules.requireProposable();
        stream.requireExpected(submission);
        rules.requireAcceptable();
        if (!hasRoomFor(campaign, submission.author())) {
            throw Refusal.LIMIT_REACHED
                    .because("A player has up to {} proposals at a time. Withdraw one first.", Limits.PROPOSALS)
                    .raise();
        }
        String id = idOf(
                submission.author(),
                submission.idempotency() == null
                        ? Hashes.newSalt()
                        : submission.idempotency().key());
        var proposal = Proposal.waiting(id, submission.author(), submission.instructions());
        table.settleLapsed(campaign);
        table.add(campaign, proposal);
        return proposal.withEntriesIn(stream, ledger.json());
    }

    private Proposal settle(CampaignId campaign, Author by, String id, ProposalStatus status, @Nullable String reason) {
        return exclusively(campaign, () -> {
            Proposal proposal = get(campaign, by, id);
            if (proposal.waits()) {
                table.settle(campaign, proposal, status, reason);
            } else if (proposal.status() != status) {
                throw settled(proposal);
            }
            return get(campaign, by, id);
        });
    }

    /** No two processes change a campaign's proposals at once. Open pages hear of the change. */
    private Proposal exclusively(CampaignId campaign, Supplier<Proposal> change) {
        Proposal changed = database.exclusively("proposals of " + campaign.value(), change);
        notifier.publish(campaign);
        return changed;
    }

    private Optional<Proposal> find(CampaignId campaign, Author reader, String id) {
        return Optional.of(id)
                .filter(it -> it.matches("\\p{XDigit}{64}"))
                .flatMap(it -> table.find(campaign, it))
                .filter(it -> isSeenBy(reader, it));
    }

    private static boolean isSeenBy(Author reader, Proposal proposal) {
        return reader.isGm() || proposal.by().id().equals(reader.id());
    }

    private static String idOf(Author player, String key) {
        return Hashes.of(player.id() + key);
    }

    private static void requireRole(boolean has, String detail) {
        if (!has) {
            throw Refusal.NOT_ALLOWED.because(detail).raise();
        }
    }

    private static RefusedException settled(Proposal proposal) {
        return SETTLED.because(
                        "This proposal is already {}, and stays so. A player can propose it anew, and a GM can undo its entries.",
                        proposal.status())
                .raise();
    }
}
