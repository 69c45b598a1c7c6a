package org.ledgerdemain.projections.delivery;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.projections.delivery.Subscription.Cursor;
import org.ledgerdemain.projections.delivery.Subscription.State;
import org.ledgerdemain.projections.delivery.Subscription.Terms;

/**
 * The subscriptions in SQL, which is the only place that says what is due. A crash between a delivery and the move of
 * its cursor makes that entry come twice.
 */
record SubscriptionTable(Database database) {
    private static final String ONE = " WHERE campaign = ? AND id = ?";

    Optional<Subscription> find(Subscription.Key key) {
        return select(ONE, key.campaign().value(), key.id()).stream().findFirst();
    }

    /** Oldest first. */
    List<Subscription> of(CampaignId campaign) {
        return select(" WHERE campaign = ? ORDER BY made_at, id", campaign.value());
    }

    void add(Subscription.Key key, Terms terms, int after) {
        database.write(sql -> insert(sql, key, terms, after));
    }

    boolean isInstalled(String name) {
        return database.jdbi()
                .withHandle(sql -> sql.select("SELECT name FROM java_subscriber WHERE name = ?", name)
                        .mapTo(String.class)
                        .findOne()
                        .isPresent());
    }

    /** Notes a new Java subscriber together with its place in each campaign, so that a campaign with none is known to be newer. */
    void install(Terms terms, Map<CampaignId, Integer> places) {
        database.write(sql -> {
            places.forEach(
                    (campaign, after) -> insert(sql, new Subscription.Key(campaign, terms.name()), terms, after));
            return sql.execute("INSERT INTO java_subscriber VALUES (?)", terms.name());
        });
    }

    /** A Java subscriber's code may have changed its mind since the last start. */
    void revise(Terms terms) {
        database.write(sql -> sql.execute(
                "UPDATE subscription SET kind = ?, role = ?, types = ? WHERE kind IN ('JAVA', 'REACTOR') AND id = ?",
                terms.kind().name(),
                terms.role().name(),
                typesOf(terms),
                terms.name()));
    }

    void remove(Subscription.Key key) {
        database.write(sql ->
                sql.execute("DELETE FROM subscription" + ONE, key.campaign().value(), key.id()));
    }

    void setState(Subscription.Key key, State state) {
        update(key, "state = ?", state.name());
        database.flush();
    }

    /** One that was off begins after this entry, and answers nothing that it missed. */
    void setMode(Subscription.Key key, ReactionMode mode, int newest) {
        update(
                key,
                "entry = CASE WHEN reaction_mode = 'OFF' THEN ? ELSE entry END, reaction_mode = ?",
                newest,
                mode.name());
        database.flush();
    }

    void rewind(Subscription.Key key, int after) {
        update(key, "entry = ?, part = 0", after);
        database.flush();
    }

    /** Does nothing if the GM has put the cursor elsewhere in the meantime. */
    void move(Subscription.Key key, Cursor from, Cursor to) {
        database.jdbi()
                .useHandle(sql -> sql.execute(
                        "UPDATE subscription SET entry = ?, part = ?" + ONE + " AND entry = ? AND part = ?",
                        to.entry(),
                        to.part(),
                        key.campaign().value(),
                        key.id(),
                        from.entry(),
                        from.part()));
        database.flush();
    }

    void rest(Subscription.Key key, Duration rest) {
        update(
                key,
                "not_before = ?",
                rest.isZero() ? 0 : Instant.now().plus(rest).toEpochMilli() + 1);
    }

    void noteError(Subscription.Key key, String why) {
        update(key, "last_error = ?, last_error_at = ?", why, Instant.now().toEpochMilli());
    }

    void clearError(Subscription.Key key) {
        update(key, "last_error = NULL");
    }

    private void update(Subscription.Key key, String changes, Object... values) {
        Object[] all = Stream.concat(Stream.of(values), Stream.of(key.campaign().value(), key.id()))
                .toArray();
        database.jdbi().useHandle(sql -> sql.execute("UPDATE subscription SET " + changes + ONE, all));
    }

    private static int insert(Handle sql, Subscription.Key key, Terms terms, int after) {

        return sql.execute(
                "INSERT INTO subscription (campaign, id, kind, name, role, types, url, secret, proposals_at, made_at, state, entry)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                key.campaign().value(),
                key.id(),
                terms.kind().name(),
                terms.name(),
                terms.role().name(),
                typesOf(terms),
                terms.url(),
                terms.secret(),
                terms.proposalsAt(),
                Instant.now().toEpochMilli(),
                State.ACTIVE.name(),
                after);
    }

    private static String typesOf(Terms terms) {
        return String.join(" ", terms.filter().types());
    }

    private List<Subscription> select(String condition, Object... values) {
        return database.jdbi()
                .withHandle(sql -> sql.select("SELECT * FROM subscription" + condition, values)
                        .map((row, context) -> read(row))
                        .list());
    }

    private static Subscription read(ResultSet row) throws SQLException {
        var filter = new EventFilter(Arrays.stream(row.getString("types").split(" ", -1))
                .filter(type -> !type.isEmpty())
                .toList());
        String error = row.getString("last_error");
        return new Subscription(
                new Subscription.Key(new CampaignId(row.getString("campaign")), row.getString("id")),
                new Terms(
                        SubscriberView.Kind.valueOf(row.getString("kind")),
                        row.getString("name"),
                        Role.valueOf(row.getString("role")),
                        filter,
                        row.getString("url"),
                        row.getString("secret"),
                        row.getString("proposals_at")),
                State.valueOf(row.getString("state")),
                ReactionMode.valueOf(row.getString("reaction_mode")),
                new Cursor(row.getInt("entry"), row.getInt("part")),
                Instant.ofEpochMilli(row.getLong("not_before")),
                error == null
                        ? null
                        : new SubscriberView.Failure(Instant.ofEpochMilli(row.getLong("last_error_at")), error));
    }
}
