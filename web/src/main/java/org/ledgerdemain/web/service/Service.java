package org.ledgerdemain.web.service;

import io.micronaut.context.ApplicationContext;
import io.micronaut.http.server.exceptions.ServerStartupException;
import io.micronaut.runtime.server.EmbeddedServer;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.administration.CampaignService;
import org.ledgerdemain.application.administration.VerificationService;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.EntrySize;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.imports.ImportService;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.application.reactions.ReactionService;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.application.store.Backups;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.subscribers.CustomProjection;
import org.ledgerdemain.domain.subscribers.Reactor;
import org.ledgerdemain.domain.subscribers.Subscriber;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.custom.CustomProjections;
import org.ledgerdemain.projections.delivery.Deliveries;
import org.ledgerdemain.projections.delivery.DeliveryTimings;
import org.ledgerdemain.projections.delivery.InstalledReactor;
import org.ledgerdemain.web.subscribers.Plugins;
import org.ledgerdemain.web.subscribers.ReactorChannel;
import org.ledgerdemain.web.terminal.TerminalProgress;

/** The running ledger. Everything but HTTP is plain objects, which Micronaut is handed ready made. */
public final class Service implements AutoCloseable {
    private final Settings settings;
    private final Database database;
    private final Ledger ledger;
    private final ReadModels readModels;
    private final ChangeNotifier notifier;
    private final DeliveryTimings timings;
    private final Deliveries deliveries;
    private final Keys keys;
    private final RulebookFiles rulebooks;
    private final Backups backups;
    private CompletableFuture<?> preload = CompletableFuture.completedFuture(true);
    private @Nullable ApplicationContext http;

    public Service(Settings settings) {
        this(settings, DeliveryTimings.USUAL);
    }

    public Service(Settings settings, DeliveryTimings timings) {
        this(settings, timings, Games::installed);
    }

    public Service(Settings settings, DeliveryTimings timings, Supplier<Games> games) {
        this.settings = settings;
        this.timings = timings;
        // Most of a start is the loading of classes, which a second core can share.
        CompletableFuture<EntryTools> tools = CompletableFuture.supplyAsync(() -> EntryTools.of(games.get()));
        this.database = settings.openDatabase();
        this.ledger = new Ledger(database, tools.join());
        this.readModels = new ReadModels(database, ledger);
        this.notifier = new ChangeNotifier(ledger, database.peers());
        this.deliveries = new Deliveries(database, ledger, notifier, timings, settings.allowPrivateWebhooks());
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
        preload = Preload.begin(ledger, rulebooks);
        var proposals = new ProposalService(database, ledger, notifier);
        var commands = new CommandService(ledger, proposals);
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
                        settings,
                        database,
                        ledger,
                        readModels,
                        notifier,
                        keys,
                        rulebooks,
                        ledger.json(),
                        backups,
                        timings)
                .singletons(commands, proposals, new ImportService(commands), deliveries.subscribers())
                .singletons(new CustomProjections(
                        plugins.services(CustomProjection.class), ledger.json(), timings.patience()))
                .singletons(
                        new CampaignService(ledger, keys, notifier, TerminalProgress::new),
                        new VerificationService(ledger, readModels, TerminalProgress::new))
                .start();
        var reactions = new ReactionService(ledger, proposals);
        deliveries.start(
                plugins.all(Subscriber.class, http),
                plugins.all(Reactor.class, http).stream()
                        .map(reactor -> new InstalledReactor(
                                reactor, mode -> new ReactorChannel(reactor, reactions, mode, timings.patience())))
                        .toList());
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
        preload.join();
        readModels.close();
        database.close();
    }
}
