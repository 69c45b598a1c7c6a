package org.ledgerdemain.web.service;

import io.micronaut.context.ApplicationContext;
import io.micronaut.http.server.exceptions.ServerStartupException;
import io.micronaut.runtime.server.EmbeddedServer;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntrySize;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.application.store.Backups;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.projections.delivery.Chore;
import org.ledgerdemain.projections.delivery.Deliveries;
import org.ledgerdemain.projections.delivery.Pacing;
import org.ledgerdemain.projections.proposals.Proposals;
import org.ledgerdemain.web.subscribers.Plugins;

/** The running ledger. Everything but HTTP is plain objects, which Micronaut is handed ready made. */
public final class Service implements AutoCloseable {
    private final Settings settings;
    private final Database database;
    private final Ledger ledger;
    private final ReadModels readModels;
    private final Bell bell;
    private final Pacing pacing;
    private final Deliveries deliveries;
    private final Keys keys;
    private final RulebookFiles rulebooks;
    private final Backups backups;
    private @Nullable ApplicationContext http;

    public Service(Settings settings) {
        this(settings, Pacing.USUAL);
    }

    public Service(Settings settings, Pacing pacing) {
        this.settings = settings;
        this.pacing = pacing;
        // Most of a start is the loading of classes, which a second core can share.
        CompletableFuture<EntryTools> tools = CompletableFuture.supplyAsync(() -> EntryTools.of(Games.installed()));
        this.database = settings.openDatabase();
        this.ledger = new Ledger(database, tools.join());
        this.readModels = new ReadModels(database, ledger);
        this.bell = new Bell(ledger, database.peers());
        this.deliveries = new Deliveries(database, ledger, bell, pacing, settings.allowPrivateWebhooks());
        this.keys = new Keys(database, ledger, settings.ownerKey());
        this.rulebooks = new RulebookFiles(ledger.games());
        this.backups = new Backups(database, Backups.folderIn(settings.data()), Clock.systemUTC());
    }

    public Ledger ledger() {
        return ledger;
    }

    public Keys keys() {
        return keys;
    }

    public RulebookFiles rulebooks() {
        return rulebooks;
    }

    /** Starts to deliver to subscribers, and then to answer requests. */
    public EmbeddedServer listen() {
        // The first page names them all.
        new Chore(() -> rulebooks.builtIn().forEach(rulebooks::find)).ask();
        var plugins = new Plugins(settings.plugins());
        http = ApplicationContext.builder()
                .classLoader(plugins.loader())
                .deduceEnvironment(false)
                .environmentPropertySource(false)
                .banner(false)
                .properties(Map.of(
                        "micronaut.server.host",
                        settings.host(),
                        "micronaut.server.port",
                        settings.port(),
                        "micronaut.server.max-request-size",
                        EntrySize.readableExport()))
                .singletons(
                        settings, database, ledger, readModels, bell, keys, rulebooks, new Desk(ledger), ledger.json())
                .singletons(new Proposals(database, ledger), backups, pacing, deliveries.subscribers())
                .start();
        deliveries.start(plugins.subscribers(http));
        backups.takeDaily();
        try {
            return http.getBean(EmbeddedServer.class).start();
        } catch (ServerStartupException e) {
            throw new CannotOpen("Port " + settings.port() + " on " + settings.host()
                    + " is taken, or cannot be used. Choose another with --port or --host.");
        }
    }

    /** Delivery before the beans that it calls, and the database last, so that nothing writes to a store that is closing. */
    @Override
    public void close() {
        backups.close();
        deliveries.close();
        if (http != null) {
            http.close();
        }
        readModels.close();
        database.close();
    }
}
