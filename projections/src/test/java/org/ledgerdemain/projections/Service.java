package org.ledgerdemain.projections;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.UUID;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.proposals.ProposalService;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.application.store.Peers;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.projections.entries.EntryView;

/** The whole stack below HTTP, over one database. */
public final class Service implements AutoCloseable {
    /** For the tests that only need a campaign of their own. Its dice always show their top face. */
    public static final Service SHARED = inMemory(Games.installed());

    public final Database database;
    public final Ledger ledger;
    public final ReadModels readModels;
    public final CommandService commands;
    private final RulebookFiles rulebooks;

    public Service(Database database, EntryTools tools) {
        this.database = database;
        this.ledger = new Ledger(database, tools);
        this.readModels = new ReadModels(database, ledger);
        this.commands = new CommandService(
                ledger, new ProposalService(database, ledger, new ChangeNotifier(ledger, Peers.NONE)));
        this.rulebooks = new RulebookFiles(ledger.games());
    }

    public static Service inMemory(Games games) {
        return new Service(
                Database.at("jdbc:h2:mem:" + UUID.randomUUID()),
                new EntryTools(games, new Json(games), Clock.systemUTC(), sides -> sides));
    }

    public static Service inFolder(Path folder) {
        return new Service(Database.inFolder(folder), EntryTools.of(Games.installed()));
    }

    public EntryView submit(Submission submission) {
        return EntryView.of(commands.send(submission));
    }

    public Played start(String rulebook) {
        var start = new StartCampaign("Test", rulebooks.find(rulebook).orElseThrow());
        return new Played(
                this, ledger.start(freshId(), Table.GM, start, null).stream().id());
    }

    public Played imported(String export) {
        try {
            return new Played(
                    this,
                    Import.run(
                                    ledger,
                                    new ByteArrayInputStream(export.getBytes(UTF_8)),
                                    freshId(),
                                    (header, entry) -> {})
                            .id());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CampaignId freshId() {
        return new CampaignId("c-" + UUID.randomUUID());
    }

    @Override
    public void close() {
        readModels.close();
        database.close();
    }
}
