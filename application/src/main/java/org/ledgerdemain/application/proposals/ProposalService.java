package org.ledgerdemain.application.proposals;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
        this.table = new ProposalTable(database, ledger.json());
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

    /** It is held to the rules only on approval, lest the words of a refusal tell a secret. */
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

    /** The entries are the GM's, and name the player in their note. With no other terms, they are what was proposed. */
    public Proposal approve(CampaignId campaign, Author gm, String id, @Nullable List<Instruction> terms) {
        requireRole(gm.isGm(), "Only a GM approves a proposal.");
        return exclusively(campaign, () -> {
            Proposal proposal = get(campaign, gm, id);
            List<Instruction> commands = requireNonNullElse(terms, proposal.commands()).stream()
                    .map(it -> new Instruction(
                            it.command(),
                            requireNonNullElse(
                                    it.note(), "Proposed by " + proposal.by().name()),
                            it.secret(),
                            it.override()))
                    .toList();
            Idempotency once = Idempotency.of(
                    proposal.idempotencyKey(), ledger.json().stored().valueToTree(commands));
            if (proposal.status() == ProposalStatus.WAITING) {
                ledger.submit(new Submission(campaign, gm, commands, once, null, null));
            } else if (proposal.status() != ProposalStatus.APPROVED
                    || (terms != null
                            && !ledger.streams().get(campaign).idempotencyKeys().hasAnswered(requireNonNull(once)))) {
                throw settled(proposal);
            }
            table.settle(campaign, id, ProposalStatus.APPROVED, null);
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

    /** Takes a declined proposal off its player's table. */
    public void clear(CampaignId campaign, Author player, String id) {
        get(campaign, player, id);
        requireRole(!player.isGm(), "Only its player clears a proposal away.");
        table.clear(campaign, id);
        notifier.publish(campaign);
    }

    /** A GM sees all, and a player their own. Oldest first. */
    public List<Proposal> seenBy(CampaignId campaign, Author reader) {
        return seen(campaign, reader, table.all(campaign)).toList();
    }

    /** Those that wait and, for a player, the declined ones that they have not cleared away. */
    public List<Proposal> pendingFor(CampaignId campaign, Author reader) {
        return seen(campaign, reader, table.uncleared(campaign))
                .filter(it -> it.status() == ProposalStatus.WAITING
                        || (it.status() == ProposalStatus.DECLINED && !reader.isGm()))
                .toList();
    }

    public Proposal get(CampaignId campaign, Author reader, String id) {
        return find(campaign, reader, id).orElseThrow(() -> BadInput.notFound("proposal", id));
    }

    /** The proposal that a request with this key has made. */
    public Optional<Proposal> madeBy(CampaignId campaign, Author player, @Nullable Idempotency request) {
        return request == null ? Optional.empty() : find(campaign, player, idOf(player, request.key()));
    }

    private Proposal add(Submission submission) {
        CampaignId campaign = submission.campaign();
        ledger.campaigns().requireInPlay(campaign);
        CampaignStream stream = ledger.streams().get(campaign);
        new ProposalRules(ledger, stream.timeline(), submission).requireProposable();
        stream.requireExpected(submission);
        if (pendingFor(campaign, submission.author()).stream()
                        .filter(it -> it.status() == ProposalStatus.WAITING)
                        .count()
                >= Limits.PROPOSALS) {
            throw Refusal.LIMIT_REACHED
                    .because("A player has up to {} proposals at a time. Withdraw one first.", Limits.PROPOSALS)
                    .raise();
        }
        String id = idOf(
                submission.author(),
                submission.idempotency() == null
                        ? Hashes.newSalt()
                        : submission.idempotency().key());
        var proposal = new Proposal(
                id, submission.author(), submission.instructions(), ProposalStatus.WAITING, null, List.of());
        table.add(campaign, proposal);
        return proposal.withEntriesIn(stream);
    }

    private Proposal settle(CampaignId campaign, Author by, String id, ProposalStatus status, @Nullable String reason) {
        return exclusively(campaign, () -> {
            Proposal proposal = get(campaign, by, id);
            if (proposal.status() == ProposalStatus.WAITING) {
                table.settle(campaign, id, status, reason);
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
        return seen(
                        campaign,
                        reader,
                        id.matches("\\p{XDigit}{64}")
                                ? table.find(campaign, id).stream().toList()
                                : List.of())
                .findFirst();
    }

    /** The record has the last word, since a crash may come between an approval's entries and the change of its row. */
    private Stream<Proposal> seen(CampaignId campaign, Author reader, List<Proposal> stored) {
        CampaignStream stream = ledger.streams().get(campaign);
        return stored.stream()
                .filter(it -> reader.isGm() || it.by().id().equals(reader.id()))
                .map(it -> it.withEntriesIn(stream));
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
