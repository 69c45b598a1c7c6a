package org.ledgerdemain.web.service;

import io.micronaut.context.ApplicationContext;
import io.micronaut.http.server.exceptions.ServerStartupException;
import io.micronaut.runtime.server.EmbeddedServer;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Scriptorium;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.delivery.Bell;

/** The running ledger. Everything but HTTP is plain objects, which Micronaut is handed ready made. */
public final class Service implements AutoCloseable {
    private final Settings settings;
    private final Database database;
    private final Ledger ledger;
    private final ReadModels readModels;
    private final Bell bell;
    private final Keys keys;
    private final RulebookFiles rulebooks;
    private @Nullable ApplicationContext http;

    public Service(Settings settings) {
        this.settings = settings;
        this.database = settings.openDatabase();
        this.ledger = new Ledger(database, Scriptorium.of(Games.installed()));
        this.readModels = new ReadModels(database, ledger);
        this.bell = new Bell(ledger);
        this.keys = new Keys(database, ledger, settings.ownerKey());
        this.rulebooks = new RulebookFiles(ledger.games());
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

    /** Starts to answer requests. */
    public EmbeddedServer listen() {
        http = ApplicationContext.builder()
                .deduceEnvironment(false)
                .environmentPropertySource(false)
                .banner(false)
                .properties(Map.of(
                        "micronaut.server.host",
                        settings.host(),
                        "micronaut.server.port",
                        settings.port(),
                        "micronaut.server.max-request-size",
                        Limits.IMPORT_BYTES))
                .singletons(
                        settings, database, ledger, readModels, bell, keys, rulebooks, new Desk(ledger), ledger.json())
                .start();
        try {
            return http.getBean(EmbeddedServer.class).start();
        } catch (ServerStartupException e) {
            throw new CannotOpen("Port " + settings.port() + " on " + settings.host()
                    + " is taken, or cannot be used. Choose another with --port or --host.");
        }
    }

    /** HTTP first and the database last, so that nothing writes to a store that is closing. */
    @Override
    public void close() {
        if (http != null) {
            http.close();
        }
        readModels.close();
        database.close();
    }
}
