package org.ledgerdemain.application.proposals;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;

/** Proposals in an ordinary table: until one is approved, it is no part of the record. */
record ProposalTable(Database database, Json json) {
    /** A row of format 1 also holds its id and whether it is declined. */
    @JsonIgnoreProperties({"id", "declined"})
    private record Body(Author by, List<Instruction> commands) {}

    Optional<Proposal> find(CampaignId campaign, String id) {
        return select("AND id = ?", campaign.value(), id).stream().findFirst();
    }

    List<Proposal> all(CampaignId campaign) {
        return select("", campaign.value());
    }

    /** Those that wait, and those that are declined until their player has cleared them away. */
    List<Proposal> uncleared(CampaignId campaign) {
        return select("AND cleared = FALSE", campaign.value());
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
                "INSERT INTO proposal (campaign, id, body, made_at) VALUES (?, ?, ?, ?)",
                campaign.value(),
                proposal.id(),
                body,
                Instant.now().toString()));
    }

    /** The oldest of those that are settled make room. */
    void settle(CampaignId campaign, String id, ProposalStatus status, @Nullable String reason) {
        database.write(sql -> {
            sql.execute(
                    "UPDATE proposal SET status = ?, reason = ?, cleared = ? WHERE campaign = ? AND id = ?",
                    status.name(),
                    reason,
                    status != ProposalStatus.DECLINED,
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

    void clear(CampaignId campaign, String id) {
        database.write(sql -> sql.execute(
                "UPDATE proposal SET cleared = TRUE WHERE campaign = ? AND id = ? AND status = 'DECLINED'",
                campaign.value(),
                id));
    }

    /** Oldest first. */
    private List<Proposal> select(String condition, Object... values) {
        return database.jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT id, body, status, reason FROM proposal WHERE campaign = ? " + condition
                                        + " ORDER BY made_at",
                                values)
                        .map((row, context) -> read(row))
                        .list());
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
                    List.of());
        } catch (JsonProcessingException e) {
            throw new UnreadableData("a stored proposal is damaged", e);
        }
    }
}
