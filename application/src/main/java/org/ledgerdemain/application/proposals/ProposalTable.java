package org.ledgerdemain.application.proposals;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;

/** Proposals in an ordinary table: until one is approved, it is no part of the record. */
public final class ProposalTable {
    /** A row of format 1 also holds its id and whether it is declined. */
    @JsonIgnoreProperties({"id", "declined"})
    private record Body(Author by, List<Instruction> commands) {}

    private final Database database;
    private final Ledger ledger;
    private final Json json;
    private final Keys keys;

    public ProposalTable(Database database, Ledger ledger) {
        this.database = database;
        this.ledger = ledger;
        this.json = ledger.json();
        this.keys = new Keys(database, ledger, null);
    }

    /** Oldest first, as are the other lists. */
    public List<Proposal> waiting(CampaignId campaign) {
        return select(campaign, "AND cleared = FALSE AND status = 'WAITING'").stream()
                .filter(Proposal::waits)
                .toList();
    }

    Optional<Proposal> find(CampaignId campaign, String id) {
        return select(campaign, "AND id = ?", id).stream().findFirst();
    }

    List<Proposal> all(CampaignId campaign) {
        return select(campaign, "");
    }

    /** Those of one author that wait, and those whose answer they have not cleared away. */
    List<Proposal> uncleared(CampaignId campaign, Author by) {
        return select(campaign, "AND cleared = FALSE AND (author = ? OR author IS NULL)", by.id()).stream()
                .filter(it -> it.by().id().equals(by.id()))
                .toList();
    }

    void add(CampaignId campaign, Proposal proposal) {
        String body = json.stored()
                .valueToTree(new Body(proposal.by(), proposal.commands()))
                .toString();
        if (body.length() > Limits.PROPOSAL_LENGTH) {
            throw Refusal.LIMIT_REACHED
                    .because(
                            "A proposal may have up to {} characters, as JSON. Propose less at a time.",
                            Limits.PROPOSAL_LENGTH)
                    .raise();
        }
        database.write(sql -> sql.execute(
                "INSERT INTO proposal (campaign, id, author, body, made_at) VALUES (?, ?, ?, ?, ?)",
                campaign.value(),
                proposal.id(),
                proposal.by().id(),
                body,
                Instant.now().toString()));
    }

    /** A row is settled once. The oldest of those that are settled make room. */
    void settle(CampaignId campaign, Proposal proposal, ProposalStatus status, @Nullable String reason) {
        String id = proposal.id();
        boolean news = status != ProposalStatus.WITHDRAWN && proposal.by().reaction() == null;
        database.write(sql -> {
            sql.execute(
                    "UPDATE proposal SET status = ?, reason = ?, cleared = ? WHERE campaign = ? AND id = ? AND status = 'WAITING'",
                    status.name(),
                    reason,
                    !news,
                    campaign.value(),
                    id);
            String settled = " FROM proposal WHERE campaign = ? AND status <> 'WAITING'";
            return sql.execute(
                    "DELETE" + settled + " AND id <> ? AND made_at <= (SELECT made_at" + settled
                            + " ORDER BY made_at DESC LIMIT 1 OFFSET ?)",
                    campaign.value(),
                    id,
                    campaign.value(),
                    Limits.SETTLED_PROPOSALS);
        });
    }

    /** Their rows would otherwise wait for good, and never make room. */
    void settleLapsed(CampaignId campaign) {
        select(campaign, "AND cleared = FALSE AND status = 'WAITING'").stream()
                .filter(it -> it.status() == ProposalStatus.WITHDRAWN)
                .forEach(it -> settle(campaign, it, it.status(), it.reason()));
    }

    void clear(CampaignId campaign, String id) {
        database.write(sql ->
                sql.execute("UPDATE proposal SET cleared = TRUE WHERE campaign = ? AND id = ?", campaign.value(), id));
    }

    /** The record and the keys have the last word, since a crash may come between a change of theirs and that of a row. */
    private List<Proposal> select(CampaignId campaign, String condition, Object... values) {
        CampaignStream stream = ledger.streams().get(campaign);
        List<Proposal> stored = database.jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT id, body, status, reason FROM proposal WHERE campaign = ? " + condition
                                        + " ORDER BY made_at",
                                Stream.concat(Stream.of(campaign.value()), Stream.of(values))
                                        .toArray())
                        .map((row, context) -> read(row))
                        .list());
        Set<String> holders = stored.stream().anyMatch(Proposal::waits)
                ? keys.of(campaign).stream().map(Author::id).collect(toSet())
                : Set.of();
        return stored.stream()
                .map(it -> it.withEntriesIn(stream, json))
                .map(it -> (it.waits()
                                && it.by().reaction() == null
                                && !holders.contains(it.by().id()))
                        ? it.lapsed()
                        : it)
                .toList();
    }

    private Proposal read(ResultSet row) throws SQLException {
        try {
            Body body = json.stored().readValue(row.getString("body"), Body.class);
            return new Proposal(
                    row.getString("id"),
                    body.by(),
                    body.commands(),
                    ProposalStatus.valueOf(row.getString("status")),
                    row.getString("reason"),
                    List.of(),
                    false);
        } catch (JsonProcessingException e) {
            throw new UnreadableData("a stored proposal is damaged", e);
        }
    }
}
