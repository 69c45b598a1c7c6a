package org.ledgerdemain.web.cli;

import java.nio.file.Path;
import org.ledgerdemain.application.store.Backups;
import org.ledgerdemain.application.store.Database;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "restore",
        description = "Fills a new data folder or an empty database from a backup. It overwrites nothing.")
final class RestoreCommand implements Runnable {
    @Parameters(paramLabel = "BACKUP", description = "One of the folders under backups, in the old data folder.")
    Path backup = Path.of("");

    @Mixin
    final StoreOptions store = new StoreOptions();

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        Backups.restore(
                backup, () -> store.database == null ? Database.inFolder(store.folder()) : Database.at(store.database));
        output.out().println("The backup is restored. Serve with the same --data or --database.");
    }
}
