package org.ledgerdemain.projections;

import java.util.function.IntConsumer;
import org.ledgerdemain.application.administration.ReadModelStore;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.campaign.CampaignSummary;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.rows.ProjectionRunner;

/** The way in to the read side. */
public final class ReadModels implements ReadModelStore, AutoCloseable {
    private final Ledger ledger;
    private final ProjectionRunner runner;

    public ReadModels(Database database, Ledger ledger) {
        this.ledger = ledger;
        this.runner = new ProjectionRunner(database, ledger);
    }

    public <T> T ask(Viewpoint viewpoint, Query<T> query) {
        return snapshot(viewpoint).ask(query);
    }

    /** For a plugin, which has no query handler of its own. */
    public <T> T ask(Viewpoint viewpoint, View<T> view) {
        return view.read(new Reading(snapshot(viewpoint)));
    }

    /** All that is asked of it agrees, whatever is recorded meanwhile. It holds no lock and no connection, and is for one thread at a time. */
    public QueryContext snapshot(Viewpoint viewpoint) {
        Timeline timeline = ledger.streams().get(viewpoint.campaign()).timeline();
        Game game = ledger.games().of(timeline.today());
        return QueryContext.of(
                viewpoint.campaign(),
                game,
                timeline,
                viewpoint.reader(),
                vantage -> runner.snapshot(viewpoint.campaign(), game, vantage),
                viewpoint.moment(),
                viewpoint.history());
    }

    /** From its row alone where that is current, so that a list of campaigns replays none of them. */
    public CampaignSummary summaryOf(CampaignList.Listed line) {
        return runner.storeOf(line.id())
                .firstAt(line.head(), CampaignSummary.PROJECTION, CampaignSummary.class)
                .orElseGet(() -> {
                    CampaignSummary summary = CampaignSummary.of(
                            ledger.streams().get(line.id()).timeline().today());
                    runner.schedule(line.id());
                    return summary;
                });
    }

    /** For plugins. */
    public Cover coverOf(CampaignList.Listed line) {
        CampaignSummary summary = summaryOf(line);
        return new Cover(summary.name(), summary.system(), summary.rulebook(), summary.day());
    }

    /** Folds a campaign's rows again. Commands and reads go on meanwhile. */
    public void rebuild(CampaignId campaign) {
        rebuild(campaign, entry -> {});
    }

    @Override
    public void rebuild(CampaignId campaign, IntConsumer progress) {
        runner.rebuild(campaign, progress);
    }

    public long faults(CampaignId campaign) {
        return faults(campaign, entry -> {});
    }

    @Override
    public long faults(CampaignId campaign, IntConsumer progress) {
        return runner.faults(campaign, progress);
    }

    /** For plugins. The service itself deletes through {@link Ledger}. */
    public void delete(CampaignId campaign) {
        ledger.delete(campaign);
    }

    @Override
    public void close() {
        runner.close();
    }
}
