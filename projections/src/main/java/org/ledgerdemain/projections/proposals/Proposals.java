package org.ledgerdemain.projections.proposals;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Permissions;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.secrecy.Audience;

/** Keeps proposals in an ordinary table: until it is approved, a proposal is no part of the record. */
public record Proposals(Database database, Ledger ledger) {

    /** Whether the commands are not the author's to send, but are theirs to ask for. */
    public boolean needsTheGm(CampaignId campaign, Author author, List<Instruction> commands) {
        Timeline timeline = ledger.streams().get(campaign).timeline();
        return commands.stream()
                        .anyMatch(command ->
                                Permissions.objection(author, command, timeline).isPresent())
                && commands.stream().allMatch(command -> Proposal.isAskable(author, command, timeline.today()));
    }

    /** Whether this request has made a proposal that still stands, or has been approved. */
    public boolean isFiled(CampaignId campaign, Author player, String request) {
        String id = idOf(player, request);
        return isApproved(campaign, id) || isListed(campaign, player, id);
    }

    /** The same request, sent again, changes nothing. The rules are asked only on approval, lest a refusal tell a secret. */
    public void file(CampaignId campaign, Author player, List<Instruction> commands, String request) {
        if (isFiled(campaign, player, request)) {
            return;
        }
        ledger.campaigns().requireInPlay(campaign);
        Timeline timeline = ledger.streams().get(campaign).timeline();
        commands.forEach(
                command -> Audience.of(player, timeline).requireNothingHiddenIn(command.command(), timeline.today()));
        if (seenBy(campaign, player).size() >= Limits.PROPOSALS) {
            throw Refusal.LIMIT_REACHED
                    .because("A player has up to {} proposals at a time. Withdraw one first.", Limits.PROPOSALS)
                    .raise();
        }
        store(campaign, new Proposal(idOf(player, request), player, commands, false));
    }

    /** A GM sees all that wait, and a player their own. Oldest first. */
    public List<Proposal> seenBy(CampaignId campaign, Author reader) {
        return database
                .jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT body FROM proposal WHERE campaign = ? ORDER BY made_at", campaign.value())
                        .mapTo(String.class)
                        .list())
                .stream()
                .map(this::read)
                .filter(proposal -> reader.isGm()
                        ? !proposal.declined()
                        : proposal.by().id().equals(reader.id()))
                .toList();
    }

    /**
     * The entries are the GM's, and name the player in their note. Two GMs who approve at once record it once.
     */
    public void approve(CampaignId campaign, Author gm, String id, @Nullable String override) {
        database.runExclusively("proposal " + id, () -> {
            Proposal proposal = find(campaign, gm, id);
            String asked = "Proposed by " + proposal.by().name();
            List<Instruction> commands = proposal.commands().stream()
                    .map(it ->
                            new Instruction(it.command(), it.note() == null ? asked : it.note(), it.secret(), override))
                    .toList();
            new CommandBatch(campaign, gm, commands, id, null).run(new Desk(ledger));
            remove(campaign, id);
        });
    }

    /** A GM declines it. A player withdraws it or, once it is declined, clears it away. */
    public void dismiss(CampaignId campaign, Author reader, String id) {
        Proposal proposal = find(campaign, reader, id);
        if (reader.isGm()) {
            store(campaign, new Proposal(id, proposal.by(), proposal.commands(), true));
        } else {
            remove(campaign, id);
        }
    }

    public boolean isListed(CampaignId campaign, Author reader, String id) {
        return seenBy(campaign, reader).stream()
                .anyMatch(proposal -> proposal.id().equals(id));
    }

    private static String idOf(Author player, String request) {
        return Hashes.of(player.id() + request);
    }

    public boolean isApproved(CampaignId campaign, String id) {
        return CommandBatch.isBegun(ledger.streams().get(campaign), id);
    }

    private Proposal find(CampaignId campaign, Author reader, String id) {
        return seenBy(campaign, reader).stream()
                .filter(proposal -> proposal.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.NOT_FOUND
                        .because("This proposal has been answered or withdrawn. There is nothing left to do.")
                        .raise());
    }

    private void store(CampaignId campaign, Proposal proposal) {
        String body = ledger.json().stored().valueToTree(proposal).toString();
        database.write(sql -> sql.execute(
                "MERGE INTO proposal USING (VALUES (?, ?)) AS sent (campaign, id) ON proposal.campaign = sent.campaign AND proposal.id = sent.id"
                        + " WHEN MATCHED THEN UPDATE SET body = ? WHEN NOT MATCHED THEN INSERT VALUES (sent.campaign, sent.id, ?, ?)",
                campaign.value(),
                proposal.id(),
                body,
                body,
                Instant.now().toString()));
    }

    private void remove(CampaignId campaign, String id) {
        database.write(sql -> sql.execute("DELETE FROM proposal WHERE campaign = ? AND id = ?", campaign.value(), id));
    }

    private Proposal read(String body) {
        try {
            return ledger.json().stored().readValue(body, Proposal.class);
        } catch (JsonProcessingException e) {
            throw new UnreadableData("a stored proposal is damaged", e);
        }
    }
}
