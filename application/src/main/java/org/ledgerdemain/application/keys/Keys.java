package org.ledgerdemain.application.keys;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.IdempotencyKeys;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;

/** Makes, finds and revokes keys. A key is long and random, so a plain SHA-256 of it is safe to store. */
public final class Keys {
    /** A key that has just been made. This is the one time that it is shown. */
    public record Issued(String id, String key) {}

    private static final String PREFIX = "ldm_";
    private static final int KEY_BYTES = 24;
    private static final int ID_BYTES = 6;

    private final Database database;
    private final Ledger ledger;
    private final @Nullable String givenOwnerHash;

    /** An owner's key that is given here takes the place of the stored one, and is not stored itself. */
    public Keys(Database database, Ledger ledger, @Nullable String ownerKey) {
        this.database = database;
        this.ledger = ledger;
        this.givenOwnerHash = ownerKey == null ? null : Hashes.of(ownerKey);
    }

    public Optional<Bearer> bearerOf(String key) {
        String hash = Hashes.of(key);
        if (hash.equals(givenOwnerHash)) {
            return Optional.of(Bearer.OWNER);
        }
        return select("key_hash = ?", hash).stream()
                .filter(bearer -> !bearer.isOwner() || givenOwnerHash == null)
                .findFirst();
    }

    /** For a connection that outlasts the request at which its key was checked. */
    public boolean stillHolds(Bearer bearer) {
        CampaignId campaign = bearer.campaign();
        return campaign == null
                || !select(
                                "campaign = ? AND id = ?",
                                campaign.value(),
                                bearer.author().id())
                        .isEmpty();
    }

    public boolean hasOwner() {
        return givenOwnerHash != null || !select("campaign IS NULL").isEmpty();
    }

    /** Makes the owner a new key. The old one stops working. */
    public String renewOwnerKey() {
        return database.write(sql -> {
            sql.execute("DELETE FROM access_key WHERE campaign IS NULL");
            String key = PREFIX + Hashes.randomHex(KEY_BYTES);
            insert(sql, Bearer.OWNER, key);
            return key;
        });
    }

    public Issued issue(CampaignId campaign, NewKey request) {
        return issue(campaign, request, Hashes.randomHex(KEY_BYTES));
    }

    /**
     * The same seed gives the same key and makes no other, so that a lost reply can be asked for again.
     *
     * @param seed as hard to guess as a key, since the key follows from it
     */
    public synchronized Issued issue(CampaignId campaign, NewKey request, String seed) {
        Campaign today = ledger.streams().get(campaign).timeline().today();
        List<CasterId> casters = Lists.orNone(request.casters());
        for (CasterId caster : casters) {
            if (Person.find(today, caster).isEmpty()) {
                throw Refusal.UNKNOWN_ID
                        .because(
                                "This campaign has no caster or member \"{}\". Check the id, or add it first.",
                                caster.value())
                        .raise();
            }
        }
        var issued = new Issued(
                Hashes.hexFrom("id " + campaign.value() + " " + seed, ID_BYTES),
                PREFIX + Hashes.hexFrom("key " + campaign.value() + " " + seed, KEY_BYTES));
        var author = new Author(
                issued.id(), request.name(), request.role(), request.role() == Role.PLAYER ? casters : List.of());
        List<Author> holders = of(campaign);
        if (holders.contains(author)) {
            return issued;
        }
        if (holders.stream().anyMatch(holder -> holder.id().equals(issued.id()))) {
            throw IdempotencyKeys.KEY_REUSED
                    .because("This Idempotency-Key made a key for someone else. Use a new one for each key.")
                    .raise();
        }
        if (holders.size() >= Limits.KEYS) {
            throw Refusal.LIMIT_REACHED
                    .because("A campaign has up to {} keys. Revoke one first.", Limits.KEYS)
                    .raise();
        }
        database.write(sql -> insert(sql, new Bearer(author, campaign), issued.key()));
        return issued;
    }

    /** The holders of a campaign's keys, oldest first. */
    public List<Author> of(CampaignId campaign) {
        return select("campaign = ?", campaign.value()).stream()
                .map(Bearer::author)
                .toList();
    }

    public void revoke(CampaignId campaign, String id) {
        if (database.write(sql ->
                        sql.execute("DELETE FROM access_key WHERE campaign = ? AND id = ?", campaign.value(), id))
                == 0) {
            throw Refusal.NOT_FOUND
                    .because("This campaign has no such key. It may be revoked already.")
                    .raise();
        }
    }

    private int insert(Handle sql, Bearer bearer, String key) {
        String campaign = bearer.campaign() == null ? null : bearer.campaign().value();
        return sql.execute(
                "INSERT INTO access_key (key_hash, id, campaign, holder, made_at) VALUES (?, ?, ?, ?, ?)",
                Hashes.of(key),
                bearer.author().id(),
                campaign,
                ledger.json().stored().valueToTree(bearer.author()).toString(),
                Instant.now().toString());
    }

    private List<Bearer> select(String condition, Object... values) {
        return database.jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT holder, campaign FROM access_key WHERE " + condition + " ORDER BY made_at",
                                values)
                        .map((row, context) -> new Bearer(
                                holder(row.getString(1)),
                                row.getString(2) == null ? null : new CampaignId(row.getString(2))))
                        .list());
    }

    private Author holder(String stored) {
        try {
            return ledger.json().stored().readValue(stored, Author.class);
        } catch (JsonProcessingException e) {
            throw new UnreadableData("a stored key is damaged", e);
        }
    }
}
