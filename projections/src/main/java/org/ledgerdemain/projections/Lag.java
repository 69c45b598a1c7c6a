package org.ledgerdemain.projections;

import org.ledgerdemain.application.store.Database;

/** How many entries, over all campaigns, have still to reach the read models and the active subscribers. */
public record Lag(Database database) {
    /** A campaign that was imported or restored counts in full until it is first listed or its journal is read. */
    public long ofReadModels() {
        return sum(
                "SELECT sum(entries - coalesce(entry, 0)) FROM campaign LEFT JOIN view_cursor ON view_cursor.campaign = campaign.id");
    }

    public long ofSubscribers() {
        return sum(
                "SELECT sum(entries - entry) FROM campaign JOIN subscription ON subscription.campaign = campaign.id WHERE state = 'ACTIVE'");
    }

    private long sum(String query) {
        return database.jdbi()
                .withHandle(sql -> sql.select(query).mapTo(long.class).one());
    }
}
